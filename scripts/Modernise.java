import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Rewrites a jar's Java 5 classes in the Java 8 format, with the same code. The JVM leaves the
 * older format out of its start-up cache, which for picocli costs every command a tenth of a
 * second.
 */
final class Modernise {
  private Modernise() {}

  static void main(String[] arguments) throws IOException {
    Path jar = Path.of(arguments[0]);
    ClassTransform newVersion =
        (builder, part) ->
            builder.with(
                part instanceof ClassFileVersion old
                        && old.majorVersion() < ClassFile.JAVA_8_VERSION
                    ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0)
                    : part);
    // Passing each method's code through makes the library work out the stack maps that it lacks.
    ClassTransform modernise =
        newVersion.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL));
    try (FileSystem archive = FileSystems.newFileSystem(jar);
        URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()});
        Stream<Path> entries = Files.walk(archive.getPath("/"))) {
      ClassFile classFiles =
          ClassFile.of(
              ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
              ClassFile.ClassHierarchyResolverOption.of(
                  ClassHierarchyResolver.ofResourceParsing(loader).cached()));
      for (Path entry : entries.filter(path -> path.toString().endsWith(".class")).toList()) {
        Files.write(entry, classFiles.transformClass(classFiles.parse(entry), modernise));
      }
    }
  }
}
