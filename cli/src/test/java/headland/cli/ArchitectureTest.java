package headland.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/core/testing/"))
          .importPackages("headland");

  @Test
  void dependenciesPointDown() {
    layeredArchitecture()
        .consideringOnlyDependenciesInAnyPackage("headland..")
        .withOptionalLayers(true)
        .layer("cli")
        .definedBy("headland.cli..")
        .layer("workflows")
        .definedBy("headland.workflows..")
        .layer("algorithms")
        .definedBy("headland.mapping..")
        .layer("learning")
        .definedBy("headland.learning..")
        .layer("formats")
        .definedBy("headland.formats..")
        .layer("simulation")
        .definedBy("headland.simulation..")
        .layer("report")
        .definedBy("headland.report..")
        .layer("core")
        .definedBy("headland.core..")
        .ensureAllClassesAreContainedInArchitecture()
        .whereLayer("cli")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("workflows")
        .mayOnlyBeAccessedByLayers("cli")
        .whereLayer("algorithms")
        .mayOnlyAccessLayers("core")
        .whereLayer("learning")
        .mayOnlyAccessLayers("core")
        .whereLayer("learning")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("formats")
        .mayOnlyAccessLayers("core")
        .whereLayer("simulation")
        .mayOnlyAccessLayers("core")
        .whereLayer("report")
        .mayOnlyAccessLayers("core")
        .whereLayer("core")
        .mayNotAccessAnyLayer()
        .check(PRODUCT);
  }

  @Test
  void algorithmsOpenNoRecordings() {
    noClasses()
        .that()
        .resideInAnyPackage("headland.mapping..", "headland.learning..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("headland.core.recording..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheCommandPrints() {
    noClasses()
        .that()
        .resideOutsideOfPackage("headland.cli..")
        .should(ACCESS_STANDARD_STREAMS)
        .check(PRODUCT);
  }
}
