@echo off
rem Runs Kiln from this checkout, and builds it first when it is missing or stale.
setlocal
set "KILN_ROOT=%~dp0"
set "KILN_LIB=%~dp0pipeline-cli\target\lib"
if not exist "%KILN_LIB%\built" goto build

powershell -NoProfile -Command "Set-Location -LiteralPath $env:KILN_ROOT; $built = (Get-Item pipeline-cli/target/lib/built).LastWriteTime; $modules = 'runtime/pack', 'runtime/lwjgl', 'runtime/core', 'runtime/desktop', 'pipeline', 'ship', 'maven-plugin', 'pipeline-cli'; $files = @(Get-Item pom.xml) + @($modules | ForEach-Object { Get-Item ($_ + '/pom.xml'); Get-ChildItem -Recurse ($_ + '/src/main') }); if ($files | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 }"
if not errorlevel 1 goto run

:build
echo Building Kiln; this happens once for each change to it. 1>&2
if exist "%KILN_LIB%" rmdir /s /q "%KILN_LIB%"
pushd "%KILN_ROOT%"
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip -pl pipeline-cli -am package 1>&2
set "KILN_STATUS=%ERRORLEVEL%"
popd
if not "%KILN_STATUS%"=="0" (
  echo kiln: error: the build of Kiln failed; it needs JDK 17 or later and Maven 3.8.7 or later 1>&2
  exit /b 1
)
type nul > "%KILN_LIB%\built"

:run
rem A new game gets Kiln's plugin and runtime from the local Maven repository.
if "%~1"=="init" call mvn --batch-mode --quiet -f "%KILN_ROOT%pom.xml" -Dquick -Dmaven.test.skip -pl maven-plugin,runtime/desktop,runtime/natives,runtime/world,runtime/editor,runtime/net,runtime/web,runtime/android,bom -am install 1>&2
"%KILN_ROOT%pipeline-cli\src\dist\bin\kiln.cmd" %*
