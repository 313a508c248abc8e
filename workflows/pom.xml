<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>headland</groupId>
    <artifactId>headland</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>headland-workflows</artifactId>
  <description>One class per job: open the input, run the algorithms, write the outputs</description>

  <dependencies>
    <dependency>
      <groupId>headland</groupId>
      <artifactId>headland-core</artifactId>
      <type>test-jar</type>
    </dependency>
    <dependency>
      <groupId>headland</groupId>
      <artifactId>headland-formats</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>headland</groupId>
      <artifactId>headland-formats</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>headland</groupId>
      <artifactId>headland-simulation</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>headland</groupId>
      <artifactId>headland-report</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>headland</groupId>
      <artifactId>headland-mapping</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Reads an earlier run.json without the start-up time of full data binding. -->
    <dependency>
      <groupId>tools.jackson.jr</groupId>
      <artifactId>jackson-jr-objects</artifactId>
      <version>3.3.0</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
  </build>
</project>
