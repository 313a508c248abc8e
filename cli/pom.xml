<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>headland</groupId>
    <artifactId>headland</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>headland-cli</artifactId>
  <description>The headland command</description>

  <dependencies>
    <dependency>
      <groupId>headland</groupId>
      <artifactId>headland-core</artifactId>
      <type>test-jar</type>
    </dependency>
    <dependency>
      <groupId>headland</groupId>
      <artifactId>headland-workflows</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>
</project>
