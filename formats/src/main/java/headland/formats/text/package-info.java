/** Plain text: tables as people and spreadsheets save them, and JSON for other programs. */
package headland.formats.text;
