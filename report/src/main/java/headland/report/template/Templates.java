package headland.report.template;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.DefaultCollector;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.Optional;

/** Mustache templates. A value is escaped unless the template asks for it in triple braces. */
public final class Templates {
  private static final Mustache.Compiler COMPILER =
      Mustache.compiler()
          .emptyStringIsFalse(true)
          .withCollector(new OptionalSections())
          .withLoader(Templates::open);

  private Templates() {}

  /**
   * Fills a template from a record or map.
   *
   * @param name its path below the resource folder {@code headland/report}
   */
  public static String render(String name, Object model) {
    try (Reader source = open(name)) {
      return COMPILER.compile(source).execute(model);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Reader open(String name) {
    return new InputStreamReader(
        requireNonNull(Templates.class.getResourceAsStream("/headland/report/" + name), name),
        UTF_8);
  }

  /** Shows a section over an optional value once or not at all. */
  private static final class OptionalSections extends DefaultCollector {
    @Override
    public Iterator<?> toIterator(Object value) {
      return value instanceof Optional<?> optional
          ? optional.stream().iterator()
          : super.toIterator(value);
    }
  }
}
