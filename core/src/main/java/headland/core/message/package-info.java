/** What sensors measure, free of any container or vendor layout. */
package headland.core.message;
