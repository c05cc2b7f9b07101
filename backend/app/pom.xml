<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tickscope</groupId>
    <artifactId>tickscope-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tickscope-app</artifactId>
  <name>Tickscope app</name>
  <description>The command line and the one jar</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickscope</groupId>
      <artifactId>tickscope-simulation</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tickscope</groupId>
      <artifactId>tickscope-server</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tickscope</groupId>
      <artifactId>tickscope-frontend</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>tickscope</finalName>
    <resources>
      <resource>
        <directory>../../recordings</directory>
        <targetPath>examples</targetPath>
        <excludes>
          <exclude>reference-match.yaml</exclude>
        </excludes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <!-- Otherwise a deleted or renamed example would stay in the jar. -->
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <execution>
            <id>forget-old-examples</id>
            <phase>initialize</phase>
            <goals>
              <goal>clean</goal>
            </goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset>
                  <directory>${project.build.outputDirectory}/examples</directory>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Its own check for changes misses a deleted file. -->
          <forceCreation>true</forceCreation>
          <archive>
            <manifestEntries>
              <!-- From JDK 24, loading zstd's native library warns without this. -->
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.springframework.boot</groupId>
        <artifactId>spring-boot-maven-plugin</artifactId>
        <configuration>
          <mainClass>dev.tickscope.app.Main</mainClass>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
