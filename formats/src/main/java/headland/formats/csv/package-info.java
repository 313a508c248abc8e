/** Messages as rows of CSV files. */
package headland.formats.csv;
