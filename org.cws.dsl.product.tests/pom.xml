<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.cws</groupId>
    <artifactId>org.cws.parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>org.cws.dsl.product.tests</artifactId>
  <packaging>jar</packaging>

  <properties>
    <!-- The Xtext of Eclipse 2024-03, and the oldest that the bundles accept. -->
    <old.xtext.version>2.34.0</old.xtext.version>
  </properties>

  <dependencies>
    <!-- These two are for compiling the probe, which runs inside the workbench. -->
    <dependency><groupId>org.cws</groupId><artifactId>org.cws.dsl.cli</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency>
      <groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.app</artifactId><version>1.7.0</version><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>${junit.version}</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>fetch-old-xtext</id>
            <phase>generate-test-resources</phase>
            <goals><goal>copy</goal></goals>
            <configuration>
              <outputDirectory>${project.build.directory}/old-xtext/plugins</outputDirectory>
              <artifactItems>
                <item><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext</artifactId><version>${old.xtext.version}</version></item>
                <item><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext.ide</artifactId><version>${old.xtext.version}</version></item>
                <item><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext.util</artifactId><version>${old.xtext.version}</version></item>
                <item><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext.xbase.lib</artifactId><version>${old.xtext.version}</version></item>
                <item><groupId>org.eclipse.xtend</groupId><artifactId>org.eclipse.xtend.lib</artifactId><version>${old.xtext.version}</version></item>
                <item><groupId>org.eclipse.xtend</groupId><artifactId>org.eclipse.xtend.lib.macro</artifactId><version>${old.xtext.version}</version></item>
                <item><groupId>com.google.guava</groupId><artifactId>guava</artifactId><version>33.0.0-jre</version></item>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <cws.version>${project.version}</cws.version>
            <xtext.version>${xtext.version}</xtext.version>
            <old.xtext.version>${old.xtext.version}</old.xtext.version>
            <swt.platform>${swt.system}.${swt.arch}</swt.platform>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration><skipIfEmpty>true</skipIfEmpty></configuration>
      </plugin>
    </plugins>
  </build>
</project>
