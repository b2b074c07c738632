<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.cws</groupId>
    <artifactId>org.cws.parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>org.cws.dsl.cli</artifactId>
  <packaging>jar</packaging>

  <properties>
    <!-- Its tests are in org.cws.dsl.tests, and -Dtest would fail here for finding none. -->
    <skipTests>true</skipTests>
    <cli.only>false</cli.only>
    <quick>false</quick>
  </properties>

  <dependencies>
    <!-- Brings the core, the editor services and their libraries. -->
    <dependency><groupId>org.cws</groupId><artifactId>org.cws.dsl.lsp</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive><manifest><addDefaultImplementationEntries>true</addDefaultImplementationEntries></manifest></archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.0</version>
        <executions>
          <execution>
            <goals><goal>shade</goal></goals>
            <configuration>
              <skip>${quick}</skip>
              <outputFile>${project.build.directory}/shaded.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <excludes>
                  <!-- Annotations that only compilers read. -->
                  <exclude>com.google.errorprone:*</exclude>
                  <exclude>com.google.j2objc:*</exclude>
                  <exclude>com.google.guava:listenablefuture</exclude>
                  <exclude>org.jspecify:*</exclude>
                </excludes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <!-- A class-data archive leaves out signed classes. -->
                    <exclude>META-INF/*.SF</exclude>
                    <exclude>META-INF/*.RSA</exclude>
                    <exclude>META-INF/*.DSA</exclude>
                    <!-- The notices go beside the jar, where they do not overwrite each other. -->
                    <exclude>META-INF/LICENSE*</exclude>
                    <exclude>META-INF/NOTICE*</exclude>
                    <exclude>about*</exclude>
                    <exclude>about_files/**</exclude>
                    <!-- These describe a single bundle or module. -->
                    <exclude>lib/**</exclude>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/DEPENDENCIES</exclude>
                    <exclude>META-INF/eclipse.inf</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>.api_description</exclude>
                    <exclude>.options</exclude>
                    <exclude>plugin.xml</exclude>
                    <exclude>modeling32.png</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>org.eclipse.xtext:*</artifact>
                  <excludes><exclude>log4j.properties</exclude></excludes>
                </filter>
                <filter>
                  <artifact>org.eclipse.platform:org.eclipse.osgi</artifact>
                  <includes>
                    <include>org/osgi/framework/**</include>
                    <include>org/osgi/resource/**</include>
                    <include>org/osgi/util/**</include>
                    <include>org/eclipse/osgi/util/**</include>
                    <include>org/eclipse/osgi/framework/log/**</include>
                    <include>org/eclipse/osgi/internal/util/**</include>
                    <include>org/eclipse/osgi/service/**</include>
                  </includes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>plugin.properties</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>org.cws.dsl.cli.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Title>CWS DSL</Implementation-Title>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <!-- Without it Log4j prints a warning on standard output. -->
                    <Multi-Release>true</Multi-Release>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>collect-notices</id>
            <phase>package</phase>
            <goals><goal>unpack-dependencies</goal></goals>
            <configuration>
              <skip>${cli.only}</skip>
              <excludeGroupIds>org.cws</excludeGroupIds>
              <includes>META-INF/LICENSE*,META-INF/NOTICE*,about*.html,about_files/**</includes>
              <outputDirectory>${project.build.directory}/notices</outputDirectory>
              <useSubDirectoryPerArtifact>true</useSubDirectoryPerArtifact>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <!-- A rename, so that no launcher sees half a jar and a running tool keeps the old one. -->
          <execution>
            <id>publish-jar</id>
            <phase>package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <skip>${quick}</skip>
              <target>
                <delete dir="${project.build.directory}/class-data" quiet="true"/>
                <move file="${project.build.directory}/shaded.jar" tofile="${project.build.directory}/cws.jar"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>zip</id>
            <phase>package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <skip>${cli.only}</skip>
              <target>
                <property name="top" value="cws-${project.version}"/>
                <delete file="${project.build.directory}/${top}.zip"/>
                <zip destfile="${project.build.directory}/${top}.zip" encoding="UTF-8" modificationtime="2026-01-01T00:00:00">
                  <zipfileset dir="src/dist/bin" includes="cws" prefix="${top}/bin" filemode="755"/>
                  <zipfileset dir="src/dist/bin" includes="cws.cmd" prefix="${top}/bin"/>
                  <zipfileset file="${project.build.directory}/cws.jar" prefix="${top}/lib"/>
                  <zipfileset dir="${root}" includes="LICENSE,examples/**" excludes="**/generated/**" prefix="${top}"/>
                  <zipfileset dir="${root}/org.cws.dsl/about_files" prefix="${top}/licenses"/>
                  <zipfileset dir="${project.build.directory}/notices" includes="*/**/*.*,**/LICENSE,**/NOTICE" prefix="${top}/licenses"/>
                </zip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
