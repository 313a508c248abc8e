package headland.formats.log;

/**
 * Where one message lies.
 *
 * @param connection the number by which its file knows its topic and publisher
 * @param offset from the start of its chunk's data; in a database, its row
 */
public record Place(int connection, long time, long offset) {}
