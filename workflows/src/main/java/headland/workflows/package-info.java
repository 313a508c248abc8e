/**
 * One class per job: open the input, run the algorithms, write the outputs. Each command of the
 * program calls one of them, and a library user can do the same.
 */
package headland.workflows;
