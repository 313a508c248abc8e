<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>headland</groupId>
    <artifactId>headland</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>headland-report</artifactId>
  <description>Reports and plots</description>

  <dependencies>
    <dependency>
      <groupId>headland</groupId>
      <artifactId>headland-core</artifactId>
      <type>test-jar</type>
    </dependency>
    <dependency>
      <groupId>headland</groupId>
      <artifactId>headland-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Escapes by default, and is small enough not to slow a cold start. -->
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
      <version>1.16</version>
    </dependency>
  </dependencies>
</project>
