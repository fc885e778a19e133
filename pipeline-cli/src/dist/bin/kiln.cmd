@echo off
rem Starts Kiln. JAVA_HOME chooses the JDK, KILN_OPTS adds JVM options, and KILN_BAKERS adds jars with bakers of your own.
setlocal
if not defined KILN_LIB set "KILN_LIB=%~dp0..\lib"
set "KILN_JAVA=java"
if defined JAVA_HOME set "KILN_JAVA=%JAVA_HOME%\bin\java"
rem An x64 JVM also runs on an arm64 machine. So it gets the natives of both, and takes its own.
set "KILN_CLASSPATH=%KILN_LIB%\*;%KILN_LIB%\natives-windows\*;%KILN_LIB%\natives-windows-arm64\*"
if defined KILN_BAKERS set "KILN_CLASSPATH=%KILN_CLASSPATH%;%KILN_BAKERS%"
"%KILN_JAVA%" --enable-native-access=ALL-UNNAMED %KILN_OPTS% -cp "%KILN_CLASSPATH%" dev.kiln.cli.Main %*
exit /b %ERRORLEVEL%
