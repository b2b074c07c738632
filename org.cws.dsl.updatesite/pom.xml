<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.cws</groupId>
    <artifactId>org.cws.parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>org.cws.dsl.updatesite</artifactId>
  <packaging>eclipse-repository</packaging>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-p2-repository-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <repositoryName>CWS DSL</repositoryName>
          <finalName>cws-updatesite-${project.version}</finalName>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
