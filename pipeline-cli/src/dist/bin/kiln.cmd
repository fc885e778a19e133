@echo off
rem Starts Kiln. JAVA_HOME chooses the JDK, KILN_OPTS adds JVM options, and KILN_BAKERS adds jars with bakers of your own.
setlocal
if not defined KILN_LIB set "KILN_LIB=%~dp0..\lib"
set "KILN_JAVA=java"
if defined JAVA_HOME set "KILN_JAVA=%JAVA_HOME%\bin\java"
rem An x64 JVM also runs on an arm64 machine. So it gets the natives of both, and takes its own.
set "KILN_CLASSPATH=%KILN_LIB%\*;%KILN_LIB%\natives-windows\*;%KILN_LIB%\natives-windows-arm64\*"

rem The same start as in the script kiln, which gives the reasons.
set "KILN_START=--enable-native-access=ALL-UNNAMED -Xlog:disable"
set "KILN_START=%KILN_START% -XX:Tier4InvocationThreshold=150000 -XX:Tier4MinInvocationThreshold=20000"
set "KILN_START=%KILN_START% -XX:Tier4CompileThreshold=400000 -XX:Tier4BackEdgeThreshold=200000"
set "KILN_START=%KILN_START% -XX:+UnlockDiagnosticVMOptions -XX:-C1ProfileBranches -XX:-C1ProfileCalls"
set "KILN_GIVEN=-%KILN_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS%"
set "KILN_GIVEN=%KILN_GIVEN:"=%"
if "%KILN_GIVEN:GC=%"=="%KILN_GIVEN%" set "KILN_START=%KILN_START% -XX:+UseSerialGC -Xmn64m -XX:PretenureSizeThreshold=2m"

rem The class archive is named by the sizes and times of java.exe and Kiln's own jar. Where none can be made, it is empty.
set "KILN_ARCHIVES=%LOCALAPPDATA%\kiln\classes"
if defined KILN_CACHE_HOME set "KILN_ARCHIVES=%KILN_CACHE_HOME%\classes"
set "KILN_EXE=%KILN_JAVA%.exe"
if not defined JAVA_HOME for %%F in (java.exe) do set "KILN_EXE=%%~$PATH:F"
for %%F in ("%KILN_EXE%") do set "KILN_NAME=%%~zF-%%~tF"
pushd "%KILN_LIB%"
for %%F in (kiln-cli-*.jar) do set "KILN_NAME=%KILN_NAME%-%%~zF-%%~tF"
popd
set "KILN_NAME=%KILN_NAME:/=%"
set "KILN_NAME=%KILN_NAME::=%"
set "KILN_ARCHIVE=%KILN_ARCHIVES%\classes-%KILN_NAME: =%.jsa"
if exist "%KILN_ARCHIVE%" goto run
if not exist "%KILN_ARCHIVES%" mkdir "%KILN_ARCHIVES%" 2>nul
if not exist "%KILN_ARCHIVES%" goto run
set "KILN_DRAFT=%KILN_ARCHIVE%.%RANDOM%"
"%KILN_JAVA%" %KILN_START% "-XX:DumpLoadedClassList=%KILN_DRAFT%.list" -cp "%KILN_CLASSPATH%" dev.kiln.cli.TrainingRun <nul >nul 2>&1
"%KILN_JAVA%" -Xshare:dump "-XX:SharedClassListFile=%KILN_DRAFT%.list" "-XX:SharedArchiveFile=%KILN_DRAFT%" -cp "%KILN_CLASSPATH%" <nul >nul 2>&1
if not errorlevel 1 move /y "%KILN_DRAFT%" "%KILN_ARCHIVE%" >nul 2>&1
del /f /q "%KILN_DRAFT%*" >nul 2>&1
if not exist "%KILN_ARCHIVE%" type nul >"%KILN_ARCHIVE%"

:run
set "KILN_SHARE="
if exist "%KILN_ARCHIVE%" for %%F in ("%KILN_ARCHIVE%") do if not "%%~zF"=="0" set KILN_SHARE="-XX:SharedArchiveFile=%KILN_ARCHIVE%"
if defined KILN_BAKERS set "KILN_CLASSPATH=%KILN_CLASSPATH%;%KILN_BAKERS%"
"%KILN_JAVA%" %KILN_START% %KILN_SHARE% %KILN_OPTS% -cp "%KILN_CLASSPATH%" "-Dkiln.install=%KILN_LIB%\..\repository" dev.kiln.cli.Main %*
exit /b %ERRORLEVEL%
