<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>headland</groupId>
    <artifactId>headland</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>headland-core</artifactId>
  <description>Geometry, time, clouds, messages, the rig and registration</description>

  <dependencies>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-ddense</artifactId>
      <version>0.46.1</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <!-- The other modules resolve this jar even when tests are skipped. -->
              <skip>false</skip>
              <includes>
                <include>headland/core/testing/**</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
