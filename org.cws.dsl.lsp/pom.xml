<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.cws</groupId>
    <artifactId>org.cws.parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>org.cws.dsl.lsp</artifactId>
  <!-- No bundle: in Eclipse, our LSP4J could displace the version that the user's other editors need. -->
  <packaging>jar</packaging>

  <properties>
    <!-- Its tests are in org.cws.dsl.tests, and -Dtest would fail here for finding none. -->
    <skipTests>true</skipTests>
  </properties>

  <dependencies>
    <!-- The bundles' own dependencies are p2 units, so the same libraries are named again as Maven artifacts. -->
    <dependency>
      <groupId>org.cws</groupId><artifactId>org.cws.dsl</artifactId><version>${project.version}</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.cws</groupId><artifactId>org.cws.dsl.ide</artifactId><version>${project.version}</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext</artifactId><version>${xtext.version}</version></dependency>
    <dependency><groupId>org.eclipse.lsp4j</groupId><artifactId>org.eclipse.lsp4j</artifactId><version>1.0.0</version></dependency>
    <dependency><groupId>org.apache.poi</groupId><artifactId>poi-ooxml</artifactId></dependency>
  </dependencies>
</project>
