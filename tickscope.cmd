@echo off
rem Builds the jar when it is missing or older than the sources, then runs it.
setlocal
set "TICKSCOPE_ROOT=%~dp0"
set "TICKSCOPE_JAR=%~dp0backend\app\target\tickscope.jar"

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1 || (echo tickscope: java was not found; install JDK 17 or later 1>&2 & exit /b 2)

if not exist "%TICKSCOPE_JAR%" goto build
powershell -NoProfile -Command "function Newer($items) { foreach ($i in $items) { if ($i.Name -in 'target','node_modules','schema.d.ts') { continue }; if ($i.LastWriteTime -gt $built) { exit 1 }; if ($i.PSIsContainer) { Newer @(Get-ChildItem -Force -LiteralPath $i.FullName) } } }; $built = (Get-Item -LiteralPath $env:TICKSCOPE_JAR).LastWriteTime; Set-Location -LiteralPath $env:TICKSCOPE_ROOT; Newer (Get-Item -Force pom.xml,.mvn,backend,frontend,recordings\* -Exclude *.found.yaml); exit 0" <nul
if not errorlevel 1 goto run

:build
where /q mvn || (echo tickscope: mvn is not on PATH; install Maven 3.8 or later 1>&2 & exit /b 2)
where /q node || (echo tickscope: node is not on PATH; install Node 20 or later 1>&2 & exit /b 2)
echo Building Tickscope. The first build takes a few minutes. 1>&2
pushd "%TICKSCOPE_ROOT%"
call mvn -B -q -Dquick -DskipTests -pl backend/app -am package <nul 1>&2
if errorlevel 1 (popd & echo tickscope: the build failed 1>&2 & exit /b 2)
popd
rem Maven leaves the jar alone when what changed is not part of it.
powershell -NoProfile -Command "(Get-Item -LiteralPath $env:TICKSCOPE_JAR).LastWriteTime = Get-Date" <nul

:run
"%JAVA%" -jar "%TICKSCOPE_JAR%" %*
exit /b %errorlevel%
