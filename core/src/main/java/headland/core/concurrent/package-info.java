/** Sharing short loops among threads without changing their results. */
package headland.core.concurrent;
