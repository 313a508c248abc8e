/** What the tests of every module share. */
package headland.core.testing;
