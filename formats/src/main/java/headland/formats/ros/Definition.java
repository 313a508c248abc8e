package headland.formats.ros;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A type and those it contains, from the .msg text that a recording carries.
 *
 * @param types the fields of each, by a name such as {@code geometry_msgs/Pose}
 */
record Definition(String type, Map<String, List<Field>> types) {
  static final String HEADER = "std_msgs/Header";

  /** A type, any bound on a string, any array's brackets, and a name that is not a constant's. */
  private static final Pattern FIELD =
      Pattern.compile(
          "\\s*+([\\w/]++)(?:<=\\d++)?(\\[(?:(\\d{1,9})|<=\\d++)?])?\\s++(\\w++)(?!\\s*+=)");

  private static final String NEXT_TYPE = "MSG: ";

  /** In IDL, a member is a line such as {@code std_msgs::msg::Header header;}. */
  private static final Pattern IDL_MEMBER = Pattern.compile("\\s*+(\\w[\\w:]*+)[^\"(=]*;\\s*+");

  /**
   * One field of a type.
   *
   * @param length of a fixed array, or one of the constants
   */
  record Field(String type, String name, int length) {
    static final int SINGLE = -1;
    static final int SEQUENCE = -2;
  }

  /** Empty if {@code text} defines no fields as .msg does: if it is missing, or is IDL. */
  static Optional<Definition> parse(String type, String text) {
    if (isIdl(text)) {
      return Optional.empty();
    }
    List<Field> root = new ArrayList<>();
    Map<String, List<Field>> types = new HashMap<>(Map.of(type, root));
    String owner = type;
    for (String line : text.lines().toList()) {
      Matcher field = FIELD.matcher(line);
      if (line.startsWith(NEXT_TYPE)) {
        owner = fullName(line.substring(NEXT_TYPE.length()).strip(), type);
        types.put(owner, new ArrayList<>());
      } else if (field.lookingAt()) {
        Objects.requireNonNull(types.get(owner))
            .add(new Field(fullName(field.group(1), owner), field.group(4), length(field)));
      }
    }
    return root.isEmpty() ? Optional.empty() : Optional.of(new Definition(type, types));
  }

  /** The type of the first field, by a text in .msg or IDL; empty if there is none. */
  static Optional<String> firstFieldType(String type, String text) {
    if (!isIdl(text)) {
      return parse(type, text)
          .flatMap(parsed -> parsed.types.getOrDefault(type, List.of()).stream().findFirst())
          .map(field -> field.length == Field.SINGLE ? field.type : field.type + "[]");
    }
    return text.lines()
        .dropWhile(line -> !line.strip().startsWith("struct "))
        .map(IDL_MEMBER::matcher)
        .filter(Matcher::matches)
        .findFirst()
        .map(member -> fullName(member.group(1).replace("::", "/"), type));
  }

  /** One of the definitions that come with Headland. */
  static byte[] bundled(String resource) {
    try (InputStream text =
        Objects.requireNonNull(Definition.class.getResourceAsStream(resource))) {
      return text.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean isIdl(String text) {
    return text.contains("module msg {");
  }

  /** A type without a package is in its owner's. Only built-in types start in lower case. */
  private static String fullName(String name, String owner) {
    if (name.contains("/") || name.isEmpty() || Character.isLowerCase(name.charAt(0))) {
      return name.replace("/msg/", "/");
    }
    return name.equals("Header") ? HEADER : owner.substring(0, owner.indexOf('/') + 1) + name;
  }

  private static int length(Matcher field) {
    if (field.group(2) == null) {
      return Field.SINGLE;
    }
    return field.group(3) == null ? Field.SEQUENCE : Integer.parseInt(field.group(3));
  }
}
