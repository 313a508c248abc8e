/** Opens whatever the user names as a recording, and words the errors that all formats share. */
package headland.formats;
