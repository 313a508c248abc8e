/** What every module shares: how bad input and warnings reach the user. */
package headland.core;
