/** The hot loops, behind one interface with a Vector API and a scalar implementation. */
package headland.core.kernel;
