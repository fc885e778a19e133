@echo off
rem Runs Kiln from this checkout, and builds it first when it is missing or stale.
setlocal
set "KILN_ROOT=%~dp0"
set "KILN_LIB=%~dp0pipeline-cli\target\lib"
set "KILN_BUILT=built"
set "KILN_MODULES=runtime/pack runtime/lwjgl runtime/core runtime/desktop pipeline ship maven-plugin pipeline-cli"
set "KILN_PROFILES="
if not "%~1"=="init" goto check
if "%~2"=="" goto check
if "%~2"=="-h" goto check
if "%~2"=="--help" goto check

rem init installs all that a game may depend on, so it needs more to be built.
set "KILN_BUILT=built-for-init"
set "KILN_MODULES=runtime/* pipeline ship maven-plugin pipeline-cli bom"
set "KILN_PROFILES=-Pattachments -Prepository -Dmaven.javadoc.failOnError=false"

:check
if not exist "%KILN_LIB%\%KILN_BUILT%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:KILN_ROOT; $built = (Get-Item ('pipeline-cli/target/lib/' + $env:KILN_BUILT)).LastWriteTime; $files = @(Get-Item pom.xml) + @($env:KILN_MODULES.Split(' ') | ForEach-Object { Get-Item ($_ + '/pom.xml'); Get-Item ($_ + '/src/main') -ErrorAction SilentlyContinue | Get-ChildItem -Recurse }); if ($files | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 } else { exit 0 }"
if not errorlevel 1 goto run

:build
echo Building Kiln; this happens once for each change to it. 1>&2
if exist "%KILN_LIB%" rmdir /s /q "%KILN_LIB%"
if exist "%KILN_ROOT%pipeline-cli\target\repository" rmdir /s /q "%KILN_ROOT%pipeline-cli\target\repository"
pushd "%KILN_ROOT%"
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip %KILN_PROFILES% -pl pipeline-cli -am package 1>&2
set "KILN_STATUS=%ERRORLEVEL%"
popd
if not "%KILN_STATUS%"=="0" (
  echo kiln: error: the build of Kiln failed; it needs JDK 17 or later and Maven 3.8.7 or later 1>&2
  exit /b 1
)
type nul > "%KILN_LIB%\built"
type nul > "%KILN_LIB%\%KILN_BUILT%"

:run
"%KILN_ROOT%pipeline-cli\src\dist\bin\kiln.cmd" %*
