package dev.tickscope.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String TESTS = ArchitectureTest.class
            .getProtectionDomain()
            .getCodeSource()
            .getLocation()
            .getPath();
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains(TESTS))
            .importPackages("dev.tickscope");

    @Test
    void theGameAndTheServiceMeetOnlyInRecords() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("recording")
                .definedBy("dev.tickscope.recording..")
                .layer("simulation")
                .definedBy("dev.tickscope.simulation..")
                .layer("server")
                .definedBy("dev.tickscope.server..")
                .layer("app")
                .definedBy("dev.tickscope.app..")
                .whereLayer("recording")
                .mayNotAccessAnyLayer()
                .whereLayer("simulation")
                .mayOnlyAccessLayers("recording")
                .whereLayer("server")
                .mayOnlyAccessLayers("recording")
                .check(CLASSES);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.tickscope.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void whatReadsScenariosAndMeshesCanOpenNoFileAndNoConnection() {
        noClasses()
                .that()
                .resideInAPackage("dev.tickscope.simulation..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(net|nio\\.file|nio\\.channels)\\..*|java\\.io\\.(File|RandomAccessFile).*")
                .check(CLASSES);
    }

    @Test
    void aGameCanRecordWithoutSpringOrADatabase() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.tickscope.recording..", "dev.tickscope.simulation..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "java.sql..")
                .check(CLASSES);
    }
}
