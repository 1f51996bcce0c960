<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>data</name>
    <message>
        <source>A PyTorch header trips up the compiler on Windows</source>
        <translation>Un encabezado de PyTorch confunde al compilador en Windows</translation>
    </message>
    <message>
        <source>NVIDIA's and Microsoft's compilers together misread one of PyTorch's own headers. PyTorch has a switch that skips the difficult part, but does not set it for extensions. The project's code is not at fault.</source>
        <translation>Los compiladores de NVIDIA y Microsoft, juntos, leen mal un encabezado del propio PyTorch. PyTorch tiene una opción que omite la parte difícil, pero no la activa para las extensiones. El código del proyecto no tiene la culpa.</translation>
    </message>
    <message>
        <source>Editing the header by hand is risky: one slip breaks every later build.</source>
        <translation>Editar el encabezado a mano es arriesgado: un descuido estropea todas las compilaciones posteriores.</translation>
    </message>
    <message>
        <source>One source file is too large for the default settings</source>
        <translation>Un archivo fuente es demasiado grande para la configuración predeterminada</translation>
    </message>
    <message>
        <source>A source file produces more code than Microsoft's compiler allows by default. One compiler setting lifts that limit and has no side effects.</source>
        <translation>Un archivo fuente genera más código del que el compilador de Microsoft permite de forma predeterminada. Una opción del compilador quita ese límite sin efectos secundarios.</translation>
    </message>
    <message>
        <source>Windows blocked a file that it does not trust</source>
        <translation>Windows bloqueó un archivo en el que no confía</translation>
    </message>
    <message>
        <source>Smart App Control, or a rule set by your organisation, stops programs and libraries that Windows does not know. Most Python packages are not signed, so this can hit harmless ones too.</source>
        <translation>El Control inteligente de aplicaciones, o una regla de tu organización, detiene los programas y las bibliotecas que Windows no conoce. La mayoría de los paquetes de Python no están firmados, así que también puede afectar a los inofensivos.</translation>
    </message>
    <message>
        <source>The "Unblock" button in the file's properties does not help.</source>
        <translation>El botón "Desbloquear" de las propiedades del archivo no ayuda.</translation>
    </message>
    <message>
        <source>A helper that the build needs is missing</source>
        <translation>Falta un componente que la compilación necesita</translation>
    </message>
    <message>
        <source>The project uses another package or program while it is being built, and that one is not installed or is hidden from the build. Add it and build again.</source>
        <translation>El proyecto usa otro paquete o programa mientras se compila, y este no está instalado o la compilación no lo ve. Agrégalo y vuelve a compilar.</translation>
    </message>
    <message>
        <source>Missing: {package}.</source>
        <translation>Falta: {package}.</translation>
    </message>
    <message>
        <source>Missing: {module}.</source>
        <translation>Falta: {module}.</translation>
    </message>
    <message>
        <source>Missing: {program}.</source>
        <translation>Falta: {program}.</translation>
    </message>
    <message>
        <source>Installing it is not enough while pip builds in its own temporary Python: add --no-build-isolation.</source>
        <translation>No basta con instalarlo mientras pip compile en su propio Python temporal: agrega --no-build-isolation.</translation>
    </message>
    <message>
        <source>The build is slow, not stuck</source>
        <translation>La compilación es lenta, no está atascada</translation>
    </message>
    <message>
        <source>Compiling for every kind of graphics card, one file at a time, can take many hours. Torchwright compiles for your card only, and several files at once.</source>
        <translation>Compilar para todos los tipos de tarjeta gráfica, archivo por archivo, puede llevar muchas horas. Torchwright compila solo para tu tarjeta, y varios archivos a la vez.</translation>
    </message>
    <message>
        <source>The package was built without graphics card support</source>
        <translation>El paquete se compiló sin soporte para tarjeta gráfica</translation>
    </message>
    <message>
        <source>When this package was built, it found no CUDA Toolkit and quietly left out its code for the graphics card. It has to be built again with CUDA.</source>
        <translation>Al compilarse, este paquete no encontró el toolkit de CUDA y omitió sin avisar su código para la tarjeta gráfica. Hay que recompilarlo con CUDA.</translation>
    </message>
    <message>
        <source>Its Python files are there, but its compiled part is not. An unbuilt source folder of the same name can also hide the installed package.</source>
        <translation>Sus archivos de Python están, pero su parte compilada no. Una carpeta de código fuente sin compilar con el mismo nombre también puede ocultar el paquete instalado.</translation>
    </message>
    <message>
        <source>Setting CUDA_HOME afterwards changes nothing until the package is rebuilt.</source>
        <translation>Definir CUDA_HOME después no cambia nada hasta que se recompile el paquete.</translation>
    </message>
    <message>
        <source>This CUDA version needs one more compiler setting</source>
        <translation>Esta versión de CUDA necesita una opción más del compilador</translation>
    </message>
    <message>
        <source>From CUDA 13.2 on, NVIDIA's headers refuse the old mode that Microsoft's compiler starts in. PyTorch does not pass the setting for the new mode, so it has to be added.</source>
        <translation>Desde CUDA 13.2, los encabezados de NVIDIA rechazan el modo antiguo en que arranca el compilador de Microsoft. PyTorch no pasa la opción del modo nuevo, así que hay que agregarla.</translation>
    </message>
    <message>
        <source>Defining CCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING hides only the check, and other errors can follow.</source>
        <translation>Definir CCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING solo oculta la comprobación, y pueden seguir otros errores.</translation>
    </message>
    <message>
        <source>NVIDIA's compiler crashed</source>
        <translation>El compilador de NVIDIA se cerró de golpe</translation>
    </message>
    <message>
        <source>A part of the CUDA compiler crashed on one source file. This is usually a bug in that CUDA version, even when the message speaks of memory. Another CUDA version normally compiles the same file.</source>
        <translation>Una parte del compilador de CUDA se cerró de golpe con un archivo fuente. Suele ser un defecto de esa versión de CUDA, aunque el mensaje hable de memoria. Otra versión de CUDA normalmente compila el mismo archivo.</translation>
    </message>
    <message>
        <source>CUDA {cuda} is known to crash like this on Windows. CUDA 12.8 and 13.0 compile the same code.</source>
        <translation>Se sabe que CUDA {cuda} falla así en Windows. CUDA 12.8 y 13.0 compilan el mismo código.</translation>
    </message>
    <message>
        <source>More memory, a larger page file or MAX_JOBS=1 do not help when the same file fails every time.</source>
        <translation>Más memoria, un archivo de paginación mayor o MAX_JOBS=1 no ayudan si siempre falla el mismo archivo.</translation>
    </message>
    <message>
        <source>The build cannot find the C++ compiler (cl.exe)</source>
        <translation>La compilación no encuentra el compilador de C++ (cl.exe)</translation>
    </message>
    <message>
        <source>Microsoft's compiler is called cl.exe, and an ordinary command window does not know where it is. It may well be installed: the build only has to be started with the compiler's settings loaded.</source>
        <translation>El compilador de Microsoft se llama cl.exe, y una ventana de comandos normal no sabe dónde está. Es muy posible que esté instalado: solo hay que iniciar la compilación con su configuración cargada.</translation>
    </message>
    <message>
        <source>Adding only cl.exe's folder to PATH leads to missing headers next.</source>
        <translation>Si solo agregas la carpeta de cl.exe a PATH, después faltarán encabezados.</translation>
    </message>
    <message>
        <source>CMake is using old build settings</source>
        <translation>CMake usa ajustes de compilación antiguos</translation>
    </message>
    <message>
        <source>CMake was told to use a Visual Studio or a build folder that does not fit this computer. The setting is left over from an earlier build, or comes from a variable or a script.</source>
        <translation>A CMake se le indicó un Visual Studio o una carpeta de compilación que no corresponde a este equipo. El ajuste quedó de una compilación anterior, o viene de una variable o un script.</translation>
    </message>
    <message>
        <source>A node pack and ComfyUI do not fit together</source>
        <translation>Un paquete de nodos y ComfyUI no son compatibles</translation>
    </message>
    <message>
        <source>The code uses a part of ComfyUI that your ComfyUI does not have. Usually the node pack is newer than ComfyUI, and sometimes it is the other way round.</source>
        <translation>El código usa una parte de ComfyUI que tu ComfyUI no tiene. Normalmente el paquete de nodos es más nuevo que ComfyUI, y a veces es al revés.</translation>
    </message>
    <message>
        <source>"pip install comfy" does not help. ComfyUI's own modules do not come from pip.</source>
        <translation>"pip install comfy" no ayuda. Los módulos propios de ComfyUI no vienen de pip.</translation>
    </message>
    <message>
        <source>A build command is too long for Windows</source>
        <translation>Un comando de compilación es demasiado largo para Windows</translation>
    </message>
    <message>
        <source>Windows limits the length of a command, and this one lists too many files with long paths. A shorter build folder makes every path in it shorter.</source>
        <translation>Windows limita la longitud de los comandos, y este incluye demasiados archivos con rutas largas. Una carpeta de compilación más corta acorta todas sus rutas.</translation>
    </message>
    <message>
        <source>Switching on long paths in Windows or switching off ninja does not help.</source>
        <translation>Activar las rutas largas en Windows o desactivar ninja no ayuda.</translation>
    </message>
    <message>
        <source>A package is a different version from the one that the program expects</source>
        <translation>Un paquete tiene una versión distinta de la que espera el programa</translation>
    </message>
    <message>
        <source>The package is installed, but it is newer or older than the code that uses it. This often follows an update, or the install of something else. A version that fits solves it, and PyTorch can stay as it is.</source>
        <translation>El paquete está instalado, pero es más nuevo o más antiguo que el código que lo usa. Suele pasar tras una actualización o al instalar otra cosa. Se resuelve con una versión compatible, y PyTorch puede quedarse como está.</translation>
    </message>
    <message>
        <source>The program asks for {about} {version}.</source>
        <translation>El programa pide {about} {version}.</translation>
    </message>
    <message>
        <source>Updating every package at once usually breaks others, and can replace your PyTorch.</source>
        <translation>Actualizar todos los paquetes a la vez suele estropear otros y puede reemplazar tu PyTorch.</translation>
    </message>
    <message>
        <source>The computer ran out of memory while compiling</source>
        <translation>El equipo se quedó sin memoria al compilar</translation>
    </message>
    <message>
        <source>Several files are compiled at once, and each can take gigabytes of memory. Together they needed more than was free. Compiling fewer at a time is slower but needs much less.</source>
        <translation>Se compilan varios archivos a la vez, y cada uno puede usar gigabytes de memoria. Juntos necesitaron más de la que había libre. Compilar menos a la vez es más lento, pero requiere mucha menos.</translation>
    </message>
    <message>
        <source>The flag /Zm does not help.</source>
        <translation>La opción /Zm no ayuda.</translation>
    </message>
    <message>
        <source>Python could not read some non-English text</source>
        <translation>Python no pudo leer un texto que no está en inglés</translation>
    </message>
    <message>
        <source>Python expected text in one encoding and got another, from a file of the project or from the compiler's translated messages. If it came from the compiler, this may hide the real error, which the next build will show.</source>
        <translation>Python esperaba texto en una codificación y recibió otra, de un archivo del proyecto o de los mensajes traducidos del compilador. Si vino del compilador, puede ocultar el error real, que aparecerá en la próxima compilación.</translation>
    </message>
    <message>
        <source>PYTHONUTF8=1 does not help when the message names the 'utf-8' codec.</source>
        <translation>PYTHONUTF8=1 no ayuda cuando el mensaje menciona el códec 'utf-8'.</translation>
    </message>
    <message>
        <source>This build needs a newer kind of processor</source>
        <translation>Esta compilación necesita un tipo de procesador más nuevo</translation>
    </message>
    <message>
        <source>The package was built to use processor instructions, such as AVX2 or AVX-512, that your processor does not have. Your computer is not broken. A build without them, or one made on this computer, will run.</source>
        <translation>El paquete se compiló para usar instrucciones, como AVX2 o AVX-512, que tu procesador no tiene. Tu equipo no está averiado. Funcionará una compilación sin ellas, o una hecha en este equipo.</translation>
    </message>
    <message>
        <source>Missing: {instructions}.</source>
        <translation>Falta: {instructions}.</translation>
    </message>
    <message>
        <source>A separate copy of CUB does not fit this CUDA Toolkit</source>
        <translation>Una copia aparte de CUB no es compatible con este toolkit de CUDA</translation>
    </message>
    <message>
        <source>CUB is a library inside the CUDA Toolkit. The build found another version of it, usually one that was downloaded to get past an earlier error.</source>
        <translation>CUB es una biblioteca incluida en el toolkit de CUDA. La compilación encontró otra versión, normalmente una que se descargó para superar un error anterior.</translation>
    </message>
    <message>
        <source>The project uses something that CUDA 13 removed</source>
        <translation>El proyecto usa algo que se eliminó en CUDA 13</translation>
    </message>
    <message>
        <source>The project was written for an older CUDA Toolkit, and uses a name that CUDA 13 no longer has. Your installation is not damaged.</source>
        <translation>El proyecto se escribió para un toolkit de CUDA más antiguo y usa un nombre que CUDA 13 ya no tiene. Tu instalación no está dañada.</translation>
    </message>
    <message>
        <source>This CUDA Toolkit cannot build for that graphics card</source>
        <translation>Este toolkit de CUDA no puede compilar para esa tarjeta gráfica</translation>
    </message>
    <message>
        <source>The build asked for a generation of graphics card that this CUDA Toolkit does not know. Either the card is newer than the toolkit, or the project lists an old card that the toolkit has dropped.</source>
        <translation>La compilación pidió una generación de tarjetas gráficas que este toolkit de CUDA no conoce. O la tarjeta es más nueva que el toolkit, o el proyecto incluye una antigua que el toolkit ya no admite.</translation>
    </message>
    <message>
        <source>The project asks for the older generation sm_{oldArchitecture}.</source>
        <translation>El proyecto pide la generación antigua sm_{oldArchitecture}.</translation>
    </message>
    <message>
        <source>Generation sm_{newArchitecture} needs a newer toolkit.</source>
        <translation>La generación sm_{newArchitecture} necesita un toolkit más nuevo.</translation>
    </message>
    <message>
        <source>The build used CUDA {cuda}.</source>
        <translation>La compilación usó CUDA {cuda}.</translation>
    </message>
    <message>
        <source>CUDA 13 no longer supports your graphics card. Build with CUDA 12 instead.</source>
        <translation>CUDA 13 ya no admite tu tarjeta gráfica. Compila con CUDA 12 en su lugar.</translation>
    </message>
    <message>
        <source>Building for an older card without +PTX succeeds, but the result will not run on a newer generation.</source>
        <translation>Compilar para una tarjeta más antigua sin +PTX sale bien, pero el resultado no funcionará en una generación más nueva.</translation>
    </message>
    <message>
        <source>Part of the CUDA Toolkit is missing</source>
        <translation>Falta una parte del toolkit de CUDA</translation>
    </message>
    <message>
        <source>The build needs a file of NVIDIA's CUDA Toolkit and could not find it. The toolkit is incomplete, as small conda and pip versions often are, or the build looked in the wrong folder.</source>
        <translation>La compilación necesita un archivo del toolkit de CUDA de NVIDIA y no lo encontró. El toolkit está incompleto, como suele pasar con las versiones reducidas de conda y pip, o se buscó en la carpeta equivocada.</translation>
    </message>
    <message>
        <source>To link lib{driverLibrary}.so, add the toolkit's lib64/stubs folder to LIBRARY_PATH.</source>
        <translation>Para vincular lib{driverLibrary}.so, agrega la carpeta lib64/stubs del toolkit a LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>Copying the missing file into the project only moves the error to the next one.</source>
        <translation>Copiar al proyecto el archivo que falta solo traslada el error al siguiente.</translation>
    </message>
    <message>
        <source>The CUDA Toolkit was not found</source>
        <translation>No se encontró el toolkit de CUDA</translation>
    </message>
    <message>
        <source>Compiling for the graphics card needs NVIDIA's CUDA Toolkit, which does not come with PyTorch or the driver. It is not installed, or the build looked for it in the wrong folder.</source>
        <translation>Para compilar para la tarjeta gráfica hace falta el toolkit de CUDA de NVIDIA, que no viene con PyTorch ni con el controlador. No está instalado, o se buscó en la carpeta equivocada.</translation>
    </message>
    <message>
        <source>Your PyTorch needs CUDA Toolkit {torchCuda}.</source>
        <translation>Tu PyTorch necesita el toolkit de CUDA {torchCuda}.</translation>
    </message>
    <message>
        <source>Setting CUDA_HOME does nothing if no toolkit is in that folder, or if your PyTorch is the CPU-only one.</source>
        <translation>Definir CUDA_HOME no sirve si no hay un toolkit en esa carpeta o si tu PyTorch es solo para CPU.</translation>
    </message>
    <message>
        <source>Libraries of two CUDA versions are mixed</source>
        <translation>Se mezclan bibliotecas de dos versiones de CUDA</translation>
    </message>
    <message>
        <source>PyTorch brings its own CUDA libraries. A different version was loaded in their place, or the package needs newer ones.</source>
        <translation>PyTorch trae sus propias bibliotecas de CUDA. En su lugar se cargó otra versión, o el paquete necesita unas más nuevas.</translation>
    </message>
    <message>
        <source>Another version of {library} was loaded.</source>
        <translation>Se cargó otra versión de {library}.</translation>
    </message>
    <message>
        <source>The missing function is {symbol}.</source>
        <translation>La función que falta es {symbol}.</translation>
    </message>
    <message>
        <source>This project needs a newer CUDA Toolkit</source>
        <translation>Este proyecto necesita un toolkit de CUDA más nuevo</translation>
    </message>
    <message>
        <source>The CUDA Toolkit that the build found is older than the project allows. What counts is the toolkit's compiler, nvcc, and not the version shown by PyTorch or nvidia-smi.</source>
        <translation>El toolkit de CUDA que encontró la compilación es más antiguo de lo que admite el proyecto. Lo que cuenta es su compilador, nvcc, y no la versión que muestran PyTorch o nvidia-smi.</translation>
    </message>
    <message>
        <source>The project needs CUDA {neededCuda} or newer.</source>
        <translation>El proyecto necesita CUDA {neededCuda} o posterior.</translation>
    </message>
    <message>
        <source>A newer PyTorch alone does not change the toolkit.</source>
        <translation>Un PyTorch más nuevo, por sí solo, no cambia el toolkit.</translation>
    </message>
    <message>
        <source>Your CUDA Toolkit is too old for this Visual Studio</source>
        <translation>Tu toolkit de CUDA es demasiado antiguo para este Visual Studio</translation>
    </message>
    <message>
        <source>Microsoft's C++ library checks the CUDA version and refuses this one. You need a newer CUDA Toolkit or an older Microsoft compiler. Both can be installed beside what you have.</source>
        <translation>La biblioteca de C++ de Microsoft comprueba la versión de CUDA y rechaza esta. Necesitas un toolkit de CUDA más nuevo o un compilador de Microsoft más antiguo. Ambos se pueden instalar junto a lo que tienes.</translation>
    </message>
    <message>
        <source>MSVC {msvc} needs CUDA {neededCuda} or newer.</source>
        <translation>MSVC {msvc} necesita CUDA {neededCuda} o posterior.</translation>
    </message>
    <message>
        <source>The option -allow-unsupported-compiler alone does not switch off this check.</source>
        <translation>La opción -allow-unsupported-compiler, por sí sola, no desactiva esta comprobación.</translation>
    </message>
    <message>
        <source>The CUDA Toolkit does not match your PyTorch</source>
        <translation>El toolkit de CUDA no coincide con tu PyTorch</translation>
    </message>
    <message>
        <source>PyTorch was made with one version of CUDA, and the build found the CUDA Toolkit of another. The first number of both must be the same. Several toolkits can be installed side by side.</source>
        <translation>PyTorch se creó con una versión de CUDA, y la compilación encontró el toolkit de otra. El primer número de ambas debe ser el mismo. Se pueden instalar varios toolkits a la vez.</translation>
    </message>
    <message>
        <source>PyTorch was made with CUDA {torchCuda}; the build used CUDA {cuda}.</source>
        <translation>PyTorch se creó con CUDA {torchCuda}; la compilación usó CUDA {cuda}.</translation>
    </message>
    <message>
        <source>Deleting the check from PyTorch's files gives a package that may crash later.</source>
        <translation>Borrar la comprobación de los archivos de PyTorch da un paquete que puede fallar después.</translation>
    </message>
    <message>
        <source>The CUDA version that nvidia-smi shows belongs to the driver, not to the toolkit.</source>
        <translation>La versión de CUDA que muestra nvidia-smi es la del controlador, no la del toolkit.</translation>
    </message>
    <message>
        <source>Visual Studio does not know about CUDA</source>
        <translation>Visual Studio no conoce CUDA</translation>
    </message>
    <message>
        <source>This project builds through Visual Studio, which needs a few files from the CUDA Toolkit. They are missing when Visual Studio was installed after CUDA, or when you have only the Build Tools.</source>
        <translation>Este proyecto se compila con Visual Studio, que necesita algunos archivos del toolkit de CUDA. Faltan si Visual Studio se instaló después de CUDA o si solo tienes las Build Tools.</translation>
    </message>
    <message>
        <source>Setting CUDA_PATH or CMAKE_CUDA_COMPILER does not add these files.</source>
        <translation>Definir CUDA_PATH o CMAKE_CUDA_COMPILER no agrega estos archivos.</translation>
    </message>
    <message>
        <source>The project asks for too old a version of C++</source>
        <translation>El proyecto pide una versión demasiado antigua de C++</translation>
    </message>
    <message>
        <source>The build settings of the project name an older version of the C++ language than the code needs. This mostly happens when PyTorch is newer than the project. Raising that one setting usually solves it.</source>
        <translation>La configuración del proyecto indica una versión del lenguaje C++ más antigua de la que necesita el código. Suele pasar cuando PyTorch es más nuevo que el proyecto. Normalmente basta con subir esa opción.</translation>
    </message>
    <message>
        <source>PyTorch {torch} needs C++17.</source>
        <translation>PyTorch {torch} necesita C++17.</translation>
    </message>
    <message>
        <source>PyTorch {torch} needs C++20.</source>
        <translation>PyTorch {torch} necesita C++20.</translation>
    </message>
    <message>
        <source>Changing the language version in Visual Studio's own window does not reach this build.</source>
        <translation>Cambiar la versión del lenguaje en la ventana de Visual Studio no afecta a esta compilación.</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>El disco está lleno</translation>
    </message>
    <message>
        <source>There was no room left to write a file. Builds also use the temporary folder and the download cache, which are usually on the system drive even when your project is not.</source>
        <translation>No quedaba espacio para escribir un archivo. Las compilaciones también usan la carpeta temporal y la caché de descargas, que suelen estar en la unidad del sistema aunque tu proyecto no lo esté.</translation>
    </message>
    <message>
        <source>PyTorch wants one more setting in this window</source>
        <translation>PyTorch pide un ajuste más en esta ventana</translation>
    </message>
    <message>
        <source>You started the build from a Visual Studio command window. PyTorch then stops unless the variable DISTUTILS_USE_SDK is 1. Nothing is broken.</source>
        <translation>Iniciaste la compilación desde una ventana de comandos de Visual Studio. En ese caso, PyTorch se detiene si la variable DISTUTILS_USE_SDK no vale 1. No hay nada dañado.</translation>
    </message>
    <message>
        <source>Setting it for all of Windows breaks builds in ordinary windows.</source>
        <translation>Definirla para todo Windows hace fallar las compilaciones en ventanas normales.</translation>
    </message>
    <message>
        <source>In PowerShell, "set" has no effect: write $env:DISTUTILS_USE_SDK=1.</source>
        <translation>En PowerShell, "set" no tiene efecto: escribe $env:DISTUTILS_USE_SDK=1.</translation>
    </message>
    <message>
        <source>A library was found but could not start</source>
        <translation>Se encontró una biblioteca, pero no pudo iniciarse</translation>
    </message>
    <message>
        <source>Windows found the library, but it failed while starting. The usual reason is an outdated copy of Microsoft's Visual C++ runtime, which is free and quick to update.</source>
        <translation>Windows encontró la biblioteca, pero falló al iniciarse. Suele deberse a una copia anticuada del runtime de Visual C++ de Microsoft, que se actualiza gratis y rápido.</translation>
    </message>
    <message>
        <source>Reinstalling the same PyTorch, or its CPU version, does not help.</source>
        <translation>Reinstalar el mismo PyTorch, o su versión para CPU, no ayuda.</translation>
    </message>
    <message>
        <source>A library that the package needs is missing</source>
        <translation>Falta una biblioteca que el paquete necesita</translation>
    </message>
    <message>
        <source>The package is installed, but a library file that it depends on could not be loaded. Often it was built for a different CUDA or PyTorch version from yours, or a part of the system is missing.</source>
        <translation>El paquete está instalado, pero no se pudo cargar un archivo de biblioteca del que depende. A menudo se compiló para una versión de CUDA o PyTorch distinta de la tuya, o falta una parte del sistema.</translation>
    </message>
    <message>
        <source>It was built for CUDA {builtFor}, and your torch has CUDA {torchCuda}.</source>
        <translation>Se compiló para CUDA {builtFor}, y tu torch tiene CUDA {torchCuda}.</translation>
    </message>
    <message>
        <source>{library} belongs to CUDA {builtFor}.</source>
        <translation>{library} pertenece a CUDA {builtFor}.</translation>
    </message>
    <message>
        <source>{library} belongs to cuDNN {builtFor}.</source>
        <translation>{library} pertenece a cuDNN {builtFor}.</translation>
    </message>
    <message>
        <source>{library} belongs to Microsoft's Visual C++ runtime.</source>
        <translation>{library} pertenece al runtime de Visual C++ de Microsoft.</translation>
    </message>
    <message>
        <source>{library} belongs to the NVIDIA driver.</source>
        <translation>{library} pertenece al controlador de NVIDIA.</translation>
    </message>
    <message>
        <source>It needs FFmpeg's libraries.</source>
        <translation>Necesita las bibliotecas de FFmpeg.</translation>
    </message>
    <message>
        <source>Missing: {library}.</source>
        <translation>Falta: {library}.</translation>
    </message>
    <message>
        <source>It needs {symbol}, which is newer than the system library that was loaded.</source>
        <translation>Necesita {symbol}, que es más nuevo que la biblioteca del sistema que se cargó.</translation>
    </message>
    <message>
        <source>PyTorch {torch} for Windows lacks a library of its own. Version 2.4.1 corrects that.</source>
        <translation>A PyTorch {torch} para Windows le falta una biblioteca propia. La versión 2.4.1 lo corrige.</translation>
    </message>
    <message>
        <source>Never download single DLL files from a website into System32. They can contain malware.</source>
        <translation>Nunca descargues archivos DLL sueltos de un sitio web a System32. Pueden contener malware.</translation>
    </message>
    <message>
        <source>Another version of a library was loaded</source>
        <translation>Se cargó otra versión de una biblioteca</translation>
    </message>
    <message>
        <source>The package found a library that it needs, but in a version that lacks one of its functions. Usually another program or package has brought its own copy, and that one is found first.</source>
        <translation>El paquete encontró una biblioteca que necesita, pero en una versión a la que le falta una función. Normalmente otro programa o paquete trajo su propia copia, y esa se encuentra primero.</translation>
    </message>
    <message>
        <source>Your NVIDIA driver is too old</source>
        <translation>Tu controlador de NVIDIA es demasiado antiguo</translation>
    </message>
    <message>
        <source>The program was built with a newer CUDA version than your graphics driver knows. Updating the driver is free, and you do not need to build again.</source>
        <translation>El programa se compiló con una versión de CUDA más nueva de la que conoce tu controlador gráfico. Actualizarlo es gratis y no hace falta recompilar.</translation>
    </message>
    <message>
        <source>Your driver is version {driver}.</source>
        <translation>Tu controlador es la versión {driver}.</translation>
    </message>
    <message>
        <source>CUDA {torchCuda} needs driver 580 or newer.</source>
        <translation>CUDA {torchCuda} necesita el controlador 580 o posterior.</translation>
    </message>
    <message>
        <source>Installing a newer CUDA Toolkit alone makes it worse.</source>
        <translation>Instalar solo un toolkit de CUDA más nuevo lo empeora.</translation>
    </message>
    <message>
        <source>Microsoft's C++ library asks for a confirmation</source>
        <translation>La biblioteca de C++ de Microsoft pide una confirmación</translation>
    </message>
    <message>
        <source>Microsoft once corrected how some data is placed in memory, and its library stops until the build confirms the corrected way. One compiler setting does that.</source>
        <translation>Microsoft corrigió en su día cómo se colocan ciertos datos en memoria, y su biblioteca se detiene hasta que la compilación confirme la forma corregida. Basta una opción del compilador.</translation>
    </message>
    <message>
        <source>A file is in use or protected</source>
        <translation>Un archivo está en uso o protegido</translation>
    </message>
    <message>
        <source>A file could not be written or replaced. Usually a program that is still running, such as ComfyUI or another Python, has it open. Otherwise the folder is one that you may not change.</source>
        <translation>No se pudo escribir o reemplazar un archivo. Normalmente lo tiene abierto un programa en ejecución, como ComfyUI u otro Python. Si no, es que no tienes permiso para cambiar esa carpeta.</translation>
    </message>
    <message>
        <source>Neither --user nor "Run as administrator" frees a file that is in use. Do not switch off your antivirus.</source>
        <translation>Ni --user ni "Ejecutar como administrador" liberan un archivo en uso. No desactives tu antivirus.</translation>
    </message>
    <message>
        <source>The project uses compiler settings meant for Linux</source>
        <translation>El proyecto usa opciones del compilador pensadas para Linux</translation>
    </message>
    <message>
        <source>The project passes settings that only compilers for Linux understand, and Microsoft's compiler stops at them. Most of them only control warnings and can be left out.</source>
        <translation>El proyecto pasa opciones que solo entienden los compiladores de Linux, y el de Microsoft se detiene al verlas. La mayoría solo controla advertencias y se puede omitir.</translation>
    </message>
    <message>
        <source>Reinstalling Visual Studio or updating CMake does not help.</source>
        <translation>Reinstalar Visual Studio o actualizar CMake no ayuda.</translation>
    </message>
    <message>
        <source>Your C++ compiler is too new for this CUDA Toolkit</source>
        <translation>Tu compilador de C++ es demasiado nuevo para este toolkit de CUDA</translation>
    </message>
    <message>
        <source>Each CUDA Toolkit works only with the compilers that existed when it came out. You need a newer toolkit or an older compiler. Both can be installed beside what you have.</source>
        <translation>Cada toolkit de CUDA solo funciona con los compiladores que existían cuando salió. Necesitas un toolkit más nuevo o un compilador más antiguo. Ambos se pueden instalar junto a lo que tienes.</translation>
    </message>
    <message>
        <source>This CUDA Toolkit accepts gcc up to version {maxGcc}.</source>
        <translation>Este toolkit de CUDA acepta gcc hasta la versión {maxGcc}.</translation>
    </message>
    <message>
        <source>Editing host_config.h only leads to harder errors.</source>
        <translation>Editar host_config.h solo lleva a errores más difíciles.</translation>
    </message>
    <message>
        <source>Your C++ compiler is too old</source>
        <translation>Tu compilador de C++ es demasiado antiguo</translation>
    </message>
    <message>
        <source>PyTorch or CUDA needs a newer compiler than the one that the build found. A newer one can be installed beside it.</source>
        <translation>PyTorch o CUDA necesita un compilador más nuevo que el que encontró la compilación. Se puede instalar uno más nuevo junto al actual.</translation>
    </message>
    <message>
        <source>This PyTorch needs gcc {minGcc} or newer.</source>
        <translation>Este PyTorch necesita gcc {minGcc} o posterior.</translation>
    </message>
    <message>
        <source>An update collided with changes in the program's files</source>
        <translation>Una actualización chocó con cambios en los archivos del programa</translation>
    </message>
    <message>
        <source>git could not combine the new version with files that were changed here. The update has stopped halfway, or has left its markers in the code.</source>
        <translation>git no pudo combinar la versión nueva con archivos que se cambiaron aquí. La actualización quedó a medias o dejó sus marcas en el código.</translation>
    </message>
    <message>
        <source>This code needs a newer generation of graphics card</source>
        <translation>Este código necesita una generación más nueva de tarjeta gráfica</translation>
    </message>
    <message>
        <source>The project uses a feature that older graphics cards lack, such as bf16 or fp8 numbers. Either your card is one of those, or the build included old cards that you do not need.</source>
        <translation>El proyecto usa una función que las tarjetas antiguas no tienen, como los números bf16 o fp8. O tu tarjeta es una de ellas, o la compilación incluyó tarjetas antiguas que no necesitas.</translation>
    </message>
    <message>
        <source>The code needs generation sm_{neededArchitecture} or newer.</source>
        <translation>El código necesita la generación sm_{neededArchitecture} o posterior.</translation>
    </message>
    <message>
        <source>Your {gpuName} is generation {gpu}.</source>
        <translation>Tu {gpuName} es de la generación {gpu}.</translation>
    </message>
    <message>
        <source>Reinstalling Triton, CUDA or the Build Tools cannot add a feature to the card.</source>
        <translation>Reinstalar Triton, CUDA o las Build Tools no agrega funciones a la tarjeta.</translation>
    </message>
    <message>
        <source>The build used the 32-bit compiler</source>
        <translation>La compilación usó el compilador de 32 bits</translation>
    </message>
    <message>
        <source>PyTorch and CUDA need the 64-bit compiler. Visual Studio's ordinary "Developer Command Prompt" picks the 32-bit one, and so does a 32-bit Python.</source>
        <translation>PyTorch y CUDA necesitan el compilador de 64 bits. El "Símbolo del sistema para desarrolladores" (Developer Command Prompt) normal de Visual Studio elige el de 32 bits, igual que un Python de 32 bits.</translation>
    </message>
    <message>
        <source>Running as administrator does not change which compiler is used.</source>
        <translation>Ejecutar como administrador no cambia qué compilador se usa.</translation>
    </message>
    <message>
        <source>No C++ compiler is installed</source>
        <translation>No hay ningún compilador de C++ instalado</translation>
    </message>
    <message>
        <source>This package has to be compiled, and on Linux that takes the compilers gcc and g++. They are free and come from your system's package manager.</source>
        <translation>Este paquete debe compilarse, y en Linux eso requiere los compiladores gcc y g++. Son gratuitos y se instalan con el administrador de paquetes de tu sistema.</translation>
    </message>
    <message>
        <source>This Jittor version does not compile with Microsoft's compiler</source>
        <translation>Esta versión de Jittor no se compila con el compilador de Microsoft</translation>
    </message>
    <message>
        <source>Since version 1.3.9, Jittor contains code that only compilers for Linux accept. Older Jittor versions do not have it. Your Python and CUDA are not at fault.</source>
        <translation>Desde la versión 1.3.9, Jittor contiene código que solo aceptan los compiladores de Linux. Las versiones anteriores no lo tienen. Tu Python y tu CUDA no tienen la culpa.</translation>
    </message>
    <message>
        <source>Jittor 1.3.8.5 may also need a NumPy older than version 2.</source>
        <translation>Puede que Jittor 1.3.8.5 también necesite un NumPy anterior a la versión 2.</translation>
    </message>
    <message>
        <source>Upgrading Jittor, clearing its cache or editing data.cc does not help: the file is written anew each time.</source>
        <translation>Actualizar Jittor, borrar su caché o editar data.cc no ayuda: el archivo se vuelve a escribir cada vez.</translation>
    </message>
    <message>
        <source>The error itself is not in this part of the log</source>
        <translation>El error en sí no está en esta parte del registro</translation>
    </message>
    <message>
        <source>These lines do not say why the build failed. The reason is usually far above the end: copy from the first line with "FAILED:" or "error" down to the last line, or better, everything. If the window no longer shows it, run the command again with -v &gt; build.log 2&gt;&amp;1 added at its end, and open build.log.</source>
        <translation>Estas líneas no dicen por qué falló la compilación. El motivo suele estar mucho más arriba: copia desde la primera línea con "FAILED:" o "error" hasta la última o, mejor aún, todo. Si la ventana ya no lo muestra, repite el comando con -v &gt; build.log 2&gt;&amp;1 al final y abre build.log.</translation>
    </message>
    <message>
        <source>The code expects "long" to be as large as on Linux</source>
        <translation>El código espera que "long" sea tan grande como en Linux</translation>
    </message>
    <message>
        <source>The number type "long" holds 64 bits on Linux but only 32 on Windows, so it does not fit PyTorch's tensors here. Writing "int64_t" instead works on both.</source>
        <translation>El tipo numérico "long" tiene 64 bits en Linux, pero solo 32 en Windows, así que aquí no sirve para los tensores de PyTorch. Escribir "int64_t" funciona en ambos.</translation>
    </message>
    <message>
        <source>No .lib file is missing, and no compiler setting fixes this.</source>
        <translation>No falta ningún archivo .lib, y ninguna opción del compilador lo soluciona.</translation>
    </message>
    <message>
        <source>PyTorch refused to load a model file</source>
        <translation>PyTorch se negó a cargar un archivo de modelo</translation>
    </message>
    <message>
        <source>Since version 2.6, PyTorch loads only plain weights from a model file, because anything else in it can run code. Many older files hold more than that, and older programs do not expect the refusal.</source>
        <translation>Desde la versión 2.6, PyTorch solo carga los pesos de un archivo de modelo, porque cualquier otro contenido puede ejecutar código. Muchos archivos antiguos contienen más que eso, y los programas antiguos no esperan ese rechazo.</translation>
    </message>
    <message>
        <source>Python loaded another file with the same name</source>
        <translation>Python cargó otro archivo con el mismo nombre</translation>
    </message>
    <message>
        <source>Two files or folders have the same name, and Python took the wrong one. This happens with common names such as utils, or when a script is named like a package.</source>
        <translation>Dos archivos o carpetas se llaman igual, y Python tomó el equivocado. Pasa con nombres comunes como utils, o cuando un script se llama como un paquete.</translation>
    </message>
    <message>
        <source>The name is {name}.</source>
        <translation>El nombre es {name}.</translation>
    </message>
    <message>
        <source>Microsoft's compiler reports the wrong C++ version</source>
        <translation>El compilador de Microsoft indica una versión incorrecta de C++</translation>
    </message>
    <message>
        <source>Unless told otherwise, Microsoft's compiler claims to know only the C++ of 1998. A library in this project believes it and leaves out parts that are needed. One compiler setting corrects this.</source>
        <translation>Si no se le indica otra cosa, el compilador de Microsoft dice conocer solo el C++ de 1998. Una biblioteca de este proyecto le cree y omite partes necesarias. Una opción del compilador lo corrige.</translation>
    </message>
    <message>
        <source>Raising /std: alone changes nothing.</source>
        <translation>Subir solo /std: no cambia nada.</translation>
    </message>
    <message>
        <source>The compiler started without its settings</source>
        <translation>El compilador se inició sin su configuración</translation>
    </message>
    <message>
        <source>Microsoft's compiler ran, but was not told where its own files are. That happens when cl.exe is started from an ordinary command window, or when INCLUDE or LIB were set by hand.</source>
        <translation>El compilador de Microsoft se ejecutó, pero sin saber dónde están sus propios archivos. Ocurre cuando cl.exe se inicia desde una ventana de comandos normal, o si INCLUDE o LIB se definieron a mano.</translation>
    </message>
    <message>
        <source>A setting for Microsoft's compiler was given to NVIDIA's</source>
        <translation>Una opción del compilador de Microsoft se pasó al de NVIDIA</translation>
    </message>
    <message>
        <source>NVIDIA's compiler takes a setting that starts with a slash for a second source file, and stops. The setting has to be marked as one to pass on to Microsoft's compiler.</source>
        <translation>El compilador de NVIDIA confunde una opción que empieza por barra con un segundo archivo fuente, y se detiene. Hay que marcarla para que se pase al compilador de Microsoft.</translation>
    </message>
    <message>
        <source>A space in the name of a folder can give the same message.</source>
        <translation>Un espacio en el nombre de una carpeta puede dar el mismo mensaje.</translation>
    </message>
    <message>
        <source>The code uses a constant in a way that only Linux accepts</source>
        <translation>El código usa una constante de una forma que solo Linux acepta</translation>
    </message>
    <message>
        <source>Microsoft's compiler forgets that a value is a constant when it is used inside a small inner function. Marking these values as static solves it, and does not change what the code does.</source>
        <translation>El compilador de Microsoft olvida que un valor es constante cuando se usa en una pequeña función interna. Marcar esos valores como static lo soluciona y no cambia lo que hace el código.</translation>
    </message>
    <message>
        <source>Microsoft's C++ compiler is not installed</source>
        <translation>El compilador de C++ de Microsoft no está instalado</translation>
    </message>
    <message>
        <source>This package has to be compiled, and on Windows that takes Microsoft's free C++ Build Tools. Visual Studio alone is not enough: its part "Desktop development with C++" must be ticked.</source>
        <translation>Este paquete debe compilarse, y en Windows eso requiere las Build Tools de C++ de Microsoft, que son gratuitas. No basta con Visual Studio: debe estar marcado "Desarrollo para el escritorio con C++".</translation>
    </message>
    <message>
        <source>The Visual C++ Redistributable and Visual Studio Code contain no compiler.</source>
        <translation>Visual C++ Redistributable y Visual Studio Code no incluyen compilador.</translation>
    </message>
    <message>
        <source>Your Visual Studio is too new for this CUDA Toolkit</source>
        <translation>Tu Visual Studio es demasiado nuevo para este toolkit de CUDA</translation>
    </message>
    <message>
        <source>Each CUDA Toolkit works only with the Microsoft compilers that existed when it came out. Even an update of Visual Studio 2022 can be too new. An older compiler can be installed beside the one you have.</source>
        <translation>Cada toolkit de CUDA solo funciona con los compiladores de Microsoft que existían cuando salió. Hasta una actualización de Visual Studio 2022 puede ser demasiado nueva. Se puede instalar un compilador más antiguo junto al que tienes.</translation>
    </message>
    <message>
        <source>CUDA {cuda} accepts MSVC up to {cudaMaxMsvc}; you have {msvc}.</source>
        <translation>CUDA {cuda} acepta MSVC hasta {cudaMaxMsvc}; tú tienes {msvc}.</translation>
    </message>
    <message>
        <source>The years in the message mislead: CUDA before 12.4 names Visual Studio 2022 but refuses its later updates.</source>
        <translation>Los años del mensaje engañan: CUDA anterior a 12.4 menciona Visual Studio 2022, pero rechaza sus actualizaciones más recientes.</translation>
    </message>
    <message>
        <source>Your Microsoft C++ compiler is too old</source>
        <translation>Tu compilador de C++ de Microsoft es demasiado antiguo</translation>
    </message>
    <message>
        <source>PyTorch or CUDA uses C++ features that this compiler does not know yet. A newer one can be installed beside it.</source>
        <translation>PyTorch o CUDA usa funciones de C++ que este compilador aún no conoce. Se puede instalar uno más nuevo junto a él.</translation>
    </message>
    <message>
        <source>The build used MSVC {msvc}.</source>
        <translation>La compilación usó MSVC {msvc}.</translation>
    </message>
    <message>
        <source>This build needs C++20, which CUDA allows only with Visual Studio 2022 or newer. Updating Visual Studio 2019 does not help.</source>
        <translation>Esta compilación necesita C++20, que CUDA solo permite con Visual Studio 2022 o posterior. Actualizar Visual Studio 2019 no sirve.</translation>
    </message>
    <message>
        <source>CUDA {cuda} needs MSVC {cudaMinMsvc} or newer.</source>
        <translation>CUDA {cuda} necesita MSVC {cudaMinMsvc} o posterior.</translation>
    </message>
    <message>
        <source>The code puts a large number type into a smaller one</source>
        <translation>El código mete un tipo numérico grande en uno más pequeño</translation>
    </message>
    <message>
        <source>The code converts a number to a smaller type without saying so. Compilers for Linux let that pass, but Microsoft's does not. The line needs a small edit.</source>
        <translation>El código convierte un número a un tipo más pequeño sin indicarlo. Los compiladores de Linux lo dejan pasar, pero el de Microsoft no. La línea necesita un pequeño cambio.</translation>
    </message>
    <message>
        <source>A PyTorch file was edited, so nothing gets compiled</source>
        <translation>Se editó un archivo de PyTorch y por eso no se compila nada</translation>
    </message>
    <message>
        <source>A popular tip says to change ['ninja', '-v'] to ['ninja', '--version'] in PyTorch's cpp_extension.py, and this log looks like its result. Ninja then only prints its version. Undo the edit and build again to see the real error.</source>
        <translation>Un consejo popular dice que cambies ['ninja', '-v'] por ['ninja', '--version'] en el cpp_extension.py de PyTorch, y este registro parece su resultado. Así, Ninja solo muestra su versión. Deshaz la edición y vuelve a compilar para ver el error real.</translation>
    </message>
    <message>
        <source>The build tool Ninja was not found</source>
        <translation>No se encontró la herramienta de compilación Ninja</translation>
    </message>
    <message>
        <source>Ninja is a small program that runs the compiler. It is not installed, or it is in Python's Scripts folder, where the build does not look.</source>
        <translation>Ninja es un pequeño programa que ejecuta el compilador. No está instalado, o está en la carpeta Scripts de Python, donde la compilación no busca.</translation>
    </message>
    <message>
        <source>Reinstalling ninja does not help while its folder is missing from PATH.</source>
        <translation>Reinstalar ninja no ayuda mientras su carpeta no esté en PATH.</translation>
    </message>
    <message>
        <source>The build could not see a graphics card</source>
        <translation>La compilación no detectó ninguna tarjeta gráfica</translation>
    </message>
    <message>
        <source>The build asks your graphics card which generation it is, and got no answer. Often the installed PyTorch is the CPU-only one, or the NVIDIA driver is missing. You can also name the generation yourself.</source>
        <translation>La compilación preguntó a tu tarjeta gráfica de qué generación es y no obtuvo respuesta. A menudo, el PyTorch instalado es solo para CPU o falta el controlador de NVIDIA. También puedes indicar tú la generación.</translation>
    </message>
    <message>
        <source>The program has no code for your graphics card</source>
        <translation>El programa no tiene código para tu tarjeta gráfica</translation>
    </message>
    <message>
        <source>Code for the graphics card is built for certain card generations, and yours is not among them. If the error comes from an extension, rebuild it for your card. If it comes from PyTorch itself, you need another PyTorch.</source>
        <translation>El código para la tarjeta gráfica se compila para ciertas generaciones, y la tuya no está entre ellas. Si el error viene de una extensión, recompílala para tu tarjeta. Si viene del propio PyTorch, necesitas otro PyTorch.</translation>
    </message>
    <message>
        <source>Your {gpuName} needs PyTorch 2.7 or newer, built for CUDA 12.8 or newer.</source>
        <translation>Tu {gpuName} necesita PyTorch 2.7 o posterior, compilado para CUDA 12.8 o posterior.</translation>
    </message>
    <message>
        <source>Your {gpuName} needs a PyTorch built for CUDA 12.6 or older.</source>
        <translation>Tu {gpuName} necesita un PyTorch compilado para CUDA 12.6 o anterior.</translation>
    </message>
    <message>
        <source>The message's own hints, CUDA_LAUNCH_BLOCKING and TORCH_USE_CUDA_DSA, do not help. Neither does installing a newer CUDA Toolkit alone.</source>
        <translation>Las sugerencias del propio mensaje, CUDA_LAUNCH_BLOCKING y TORCH_USE_CUDA_DSA, no ayudan. Tampoco instalar solo un toolkit de CUDA más nuevo.</translation>
    </message>
    <message>
        <source>This package is not published for Windows</source>
        <translation>Este paquete no se publica para Windows</translation>
    </message>
    <message>
        <source>The project asks for a package that its makers publish only for Linux. Triton, the usual one, has a Windows edition under another name. Others can often be left out.</source>
        <translation>El proyecto pide un paquete que sus autores solo publican para Linux. Triton, el más habitual, tiene una edición para Windows con otro nombre. Otros a menudo se pueden omitir.</translation>
    </message>
    <message>
        <source>Missing: {linuxPackage}.</source>
        <translation>Falta: {linuxPackage}.</translation>
    </message>
    <message>
        <source>Another Python version or --pre does not help.</source>
        <translation>Otra versión de Python o --pre no ayudan.</translation>
    </message>
    <message>
        <source>Wheels from strangers' download links can contain anything.</source>
        <translation>Los wheels de enlaces de desconocidos pueden contener cualquier cosa.</translation>
    </message>
    <message>
        <source>A package was built for a different NumPy</source>
        <translation>Un paquete se compiló para otro NumPy</translation>
    </message>
    <message>
        <source>A compiled package does not fit the NumPy version that is installed. Usually it was built for NumPy 1 and you now have NumPy 2. Go back to NumPy 1, or rebuild the package.</source>
        <translation>Un paquete compilado no es compatible con la versión de NumPy instalada. Lo normal es que se compilara para NumPy 1 y ahora tengas NumPy 2. Vuelve a NumPy 1 o recompila el paquete.</translation>
    </message>
    <message>
        <source>NumPy 1 does not exist for Python {python}, so the package has to be rebuilt or updated.</source>
        <translation>NumPy 1 no existe para Python {python}, así que hay que recompilar o actualizar el paquete.</translation>
    </message>
    <message>
        <source>Reinstalling without --no-cache-dir brings the same old build back.</source>
        <translation>Reinstalar sin --no-cache-dir trae de vuelta la misma compilación antigua.</translation>
    </message>
    <message>
        <source>The build cannot find NumPy's header files</source>
        <translation>La compilación no encuentra los encabezados de NumPy</translation>
    </message>
    <message>
        <source>The project uses NumPy from C or C++, but does not tell the compiler where its files are. Two lines in setup.py put that right.</source>
        <translation>El proyecto usa NumPy desde C o C++, pero no le dice al compilador dónde están sus archivos. Se soluciona con dos líneas en setup.py.</translation>
    </message>
    <message>
        <source>This CUDA version misreads a header that comes with PyTorch</source>
        <translation>Esta versión de CUDA lee mal un encabezado que viene con PyTorch</translation>
    </message>
    <message>
        <source>On Windows, CUDA 11.5 and 11.6 cannot compile pybind11, a helper library inside PyTorch. It is a bug in NVIDIA's compiler. Another CUDA version, or a one-line edit, avoids it.</source>
        <translation>En Windows, CUDA 11.5 y 11.6 no pueden compilar pybind11, una biblioteca auxiliar de PyTorch. Es un defecto del compilador de NVIDIA. Se evita con otra versión de CUDA o cambiando una línea.</translation>
    </message>
    <message>
        <source>Python imports another copy of the package</source>
        <translation>Python importa otra copia del paquete</translation>
    </message>
    <message>
        <source>A file from an earlier install, or from a source folder, has the name of one of the package's modules. Python finds that file first, so the installed code would never run.</source>
        <translation>Un archivo de una instalación anterior, o de una carpeta de código fuente, se llama igual que uno de los módulos del paquete. Python encuentra primero ese archivo, así que el código instalado nunca se ejecutaría.</translation>
    </message>
    <message>
        <source>That version has no ready-made file for your Python</source>
        <translation>Esa versión no tiene un archivo precompilado para tu Python</translation>
    </message>
    <message>
        <source>This package normally comes ready-made. The version that was asked for has no such file for your Python, usually because it is older, so pip tried to compile it. A newer version or an older Python needs no compiler.</source>
        <translation>Este paquete suele venir precompilado. La versión pedida no tiene ese archivo para tu Python, normalmente porque es más antigua, así que pip intentó compilarla. Con una versión más nueva o un Python más antiguo no hace falta compilador.</translation>
    </message>
    <message>
        <source>The package is {pinned}.</source>
        <translation>El paquete es {pinned}.</translation>
    </message>
    <message>
        <source>Installing compilers is rarely enough, since old code often does not compile for a new Python.</source>
        <translation>Instalar compiladores rara vez basta, porque el código antiguo a menudo no compila para un Python nuevo.</translation>
    </message>
    <message>
        <source>Two copies of the OpenMP library clash</source>
        <translation>Dos copias de la biblioteca OpenMP están en conflicto</translation>
    </message>
    <message>
        <source>OpenMP lets a program use all cores of the processor. Several packages and programs bring their own copy of it, and here one gets in the way of another. Nothing needs to be rebuilt.</source>
        <translation>OpenMP permite que un programa use todos los núcleos del procesador. Varios paquetes y programas traen su propia copia, y aquí una estorba a otra. No hace falta recompilar nada.</translation>
    </message>
    <message>
        <source>An older copy is loaded first. It lacks {symbol}.</source>
        <translation>Primero se carga una copia más antigua. Le falta {symbol}.</translation>
    </message>
    <message>
        <source>CUDA 13 and Microsoft's compiler disagree about this code</source>
        <translation>CUDA 13 y el compilador de Microsoft no se entienden con este código</translation>
    </message>
    <message>
        <source>CUDA 13 places some data in memory in a stricter way, which Microsoft's compiler cannot pass to a function. It affects code for the newest graphics cards. CUDA 12.8 and 12.9 do not have this rule.</source>
        <translation>CUDA 13 coloca ciertos datos en memoria de forma más estricta, y así el compilador de Microsoft no puede pasarlos a una función. Afecta al código para las tarjetas más nuevas. CUDA 12.8 y 12.9 no tienen esta regla.</translation>
    </message>
    <message>
        <source>Removing the alignment from the header makes it compile, but the program then fails with "misaligned address".</source>
        <translation>Si quitas la alineación del encabezado, se compila, pero luego el programa falla con "misaligned address".</translation>
    </message>
    <message>
        <source>An installed package is incomplete or mixed up</source>
        <translation>Un paquete instalado está incompleto o mezclado</translation>
    </message>
    <message>
        <source>Some of its files are gone, or belong to another version. That happens when an install is interrupted, or runs while the program is open. A clean reinstall of that one package puts it right.</source>
        <translation>Algunos de sus archivos faltan o son de otra versión. Pasa cuando una instalación se interrumpe o se hace con el programa abierto. Se arregla reinstalando desde cero solo ese paquete.</translation>
    </message>
    <message>
        <source>pip found no version of a package that fits</source>
        <translation>pip no encontró una versión compatible de un paquete</translation>
    </message>
    <message>
        <source>The project asks for a package or version that is not published for this Python and system. Usually your Python is newer or older than the project expects. Versions of PyTorch that end in +cu come only from PyTorch's own download site.</source>
        <translation>El proyecto pide un paquete o una versión que no se publica para este Python y este sistema. Lo normal es que tu Python sea más nuevo o más antiguo de lo que espera el proyecto. Las versiones de PyTorch terminadas en +cu solo están en el sitio de descargas de PyTorch.</translation>
    </message>
    <message>
        <source>Missing: {requirement}.</source>
        <translation>Falta: {requirement}.</translation>
    </message>
    <message>
        <source>Windows has too little memory to load PyTorch</source>
        <translation>Windows no tiene memoria suficiente para cargar PyTorch</translation>
    </message>
    <message>
        <source>PyTorch's libraries reserve several gigabytes in every process that loads them. Your memory and the page file, which Windows uses as spare memory, were not enough.</source>
        <translation>Las bibliotecas de PyTorch reservan varios gigabytes en cada proceso que las carga. No bastaron tu memoria y el archivo de paginación, que Windows usa como memoria de reserva.</translation>
    </message>
    <message>
        <source>A folder name has a space or a special character</source>
        <translation>Un nombre de carpeta tiene un espacio o un carácter especial</translation>
    </message>
    <message>
        <source>Some build tools split a path at a space, or garble letters outside A to Z, and then cannot find their files. Building in a folder with a plain name avoids this.</source>
        <translation>Algunas herramientas de compilación cortan las rutas en los espacios o alteran letras como la ñ o las vocales con tilde, y luego no encuentran sus archivos. Se evita compilando en una carpeta de nombre simple, solo con letras de la A a la Z.</translation>
    </message>
    <message>
        <source>Here it is the CUDA toolkit's folder, where nvcc does not find {toolkitHeader}. Move the toolkit to a folder such as C:\CUDA.</source>
        <translation>Aquí es la carpeta del toolkit de CUDA, donde nvcc no encuentra {toolkitHeader}. Mueve el toolkit a una carpeta como C:\CUDA.</translation>
    </message>
    <message>
        <source>Do not rename your Windows user folder: that can break your account.</source>
        <translation>No cambies el nombre de tu carpeta de usuario de Windows: puede dañar tu cuenta.</translation>
    </message>
    <message>
        <source>A file path is too long for Windows</source>
        <translation>Una ruta de archivo es demasiado larga para Windows</translation>
    </message>
    <message>
        <source>Many Windows programs cannot handle paths of more than 260 characters, and a build creates deeply nested folders. Building in a folder with a short name avoids this.</source>
        <translation>Muchos programas de Windows no admiten rutas de más de 260 caracteres, y una compilación crea carpetas muy anidadas. Se evita compilando en una carpeta de nombre corto.</translation>
    </message>
    <message>
        <source>Switching on long paths in Windows is not enough on its own: the compiler and ninja can still fail.</source>
        <translation>No basta con activar las rutas largas en Windows: el compilador y ninja aún pueden fallar.</translation>
    </message>
    <message>
        <source>The code was written for Linux only</source>
        <translation>El código se escribió solo para Linux</translation>
    </message>
    <message>
        <source>The project uses names or files that exist on Linux but not on Windows. Small differences in spelling can be corrected automatically. If a whole Linux header is missing, the project needs a Windows version.</source>
        <translation>El proyecto usa nombres o archivos que existen en Linux, pero no en Windows. Las pequeñas diferencias de escritura se pueden corregir automáticamente. Si falta un encabezado entero de Linux, el proyecto necesita una versión para Windows.</translation>
    </message>
    <message>
        <source>Missing: {unixName}.</source>
        <translation>Falta: {unixName}.</translation>
    </message>
    <message>
        <source>An empty unistd.h, or one copied from Linux, usually just moves the error.</source>
        <translation>Un unistd.h vacío o copiado de Linux normalmente solo traslada el error.</translation>
    </message>
    <message>
        <source>A program that is needed was not found</source>
        <translation>No se encontró un programa necesario</translation>
    </message>
    <message>
        <source>The code starts a separate program, for example FFmpeg for sound and video. That program is not installed, or its folder is not on PATH.</source>
        <translation>El código inicia un programa aparte, por ejemplo FFmpeg para sonido y video. Ese programa no está instalado, o su carpeta no está en PATH.</translation>
    </message>
    <message>
        <source>"pip install ffmpeg" does not install the program.</source>
        <translation>"pip install ffmpeg" no instala el programa.</translation>
    </message>
    <message>
        <source>The installed package is another project with the same name</source>
        <translation>El paquete instalado es otro proyecto con el mismo nombre</translation>
    </message>
    <message>
        <source>Anyone can publish a package under a free name, and pip cannot know which project you meant. The one that is installed lacks what this program uses. Remove it, and install the right one.</source>
        <translation>Cualquiera puede publicar un paquete con un nombre libre, y pip no puede saber qué proyecto querías. Al que está instalado le falta lo que usa este programa. Quítalo e instala el correcto.</translation>
    </message>
    <message>
        <source>Updating or reinstalling it with pip brings the same wrong package back.</source>
        <translation>Actualizarlo o reinstalarlo con pip trae de vuelta el mismo paquete equivocado.</translation>
    </message>
    <message>
        <source>The Python that this program uses does not start</source>
        <translation>El Python que usa este programa no se inicia</translation>
    </message>
    <message>
        <source>Its environment points to a Python that was moved, removed or never installed. The program itself has not run yet.</source>
        <translation>Su entorno apunta a un Python que se movió, se quitó o nunca se instaló. El programa en sí aún no se ha ejecutado.</translation>
    </message>
    <message>
        <source>This Python lacks the files needed for compiling</source>
        <translation>A este Python le faltan los archivos necesarios para compilar</translation>
    </message>
    <message>
        <source>Compiling for Python needs its header files, such as Python.h. The small Python inside portable programs comes without them, and on Linux they are a separate package. They can be added.</source>
        <translation>Compilar para Python requiere sus archivos de encabezado, como Python.h. El Python reducido de los programas portátiles no los trae, y en Linux son un paquete aparte. Se pueden agregar.</translation>
    </message>
    <message>
        <source>The files must be those of Python {python}.</source>
        <translation>Los archivos deben ser los de Python {python}.</translation>
    </message>
    <message>
        <source>Files copied from another Python version give a package that crashes.</source>
        <translation>Con archivos copiados de otra versión de Python, el paquete falla.</translation>
    </message>
    <message>
        <source>Python's link library was not found</source>
        <translation>No se encontró la biblioteca de vinculación de Python</translation>
    </message>
    <message>
        <source>The last step of the build needs a file such as python312.lib from Python's libs folder. Portable Pythons come without it, and in a virtual environment an older PyTorch looks in the wrong place.</source>
        <translation>El último paso de la compilación necesita un archivo como python312.lib, de la carpeta libs de Python. Los Python portátiles no lo traen y, en un entorno virtual, un PyTorch antiguo lo busca donde no está.</translation>
    </message>
    <message>
        <source>{variant}.lib belongs to a debug or free-threaded Python. Build in Release mode with an ordinary Python.</source>
        <translation>{variant}.lib es de un Python de depuración o free-threaded. Compila en modo Release con un Python normal.</translation>
    </message>
    <message>
        <source>Your Python is too new for this project</source>
        <translation>Tu Python es demasiado nuevo para este proyecto</translation>
    </message>
    <message>
        <source>The project, or a package that it uses, relies on something that newer Pythons have removed or changed. Sometimes a small package brings it back. Otherwise you need a newer version of that code, or an older Python.</source>
        <translation>El proyecto, o un paquete que usa, depende de algo que se quitó o cambió en los Python más nuevos. A veces un paquete pequeño lo recupera. Si no, necesitas una versión más nueva de ese código o un Python más antiguo.</translation>
    </message>
    <message>
        <source>Missing: {dropped}.</source>
        <translation>Falta: {dropped}.</translation>
    </message>
    <message>
        <source>Your Python is too old for this project</source>
        <translation>Tu Python es demasiado antiguo para este proyecto</translation>
    </message>
    <message>
        <source>The project uses something that was added to Python after your version. You need a newer Python, or an older version of the project.</source>
        <translation>El proyecto usa algo que se agregó a Python después de tu versión. Necesitas un Python más nuevo o una versión más antigua del proyecto.</translation>
    </message>
    <message>
        <source>Updating pip or the packages does not change the version of Python.</source>
        <translation>Actualizar pip o los paquetes no cambia la versión de Python.</translation>
    </message>
    <message>
        <source>Two packages ask for versions that exclude each other</source>
        <translation>Dos paquetes piden versiones incompatibles entre sí</translation>
    </message>
    <message>
        <source>One package needs a version that another one forbids, so the installer stopped before it changed anything. The message names both. One of the two demands has to give way.</source>
        <translation>Un paquete necesita una versión que otro prohíbe, así que el instalador se detuvo antes de cambiar nada. El mensaje nombra ambos. Uno de los dos requisitos tiene que ceder.</translation>
    </message>
    <message>
        <source>CUDA cannot use floor and ceil with this compiler</source>
        <translation>CUDA no puede usar floor ni ceil con este compilador</translation>
    </message>
    <message>
        <source>An update of Visual Studio 2019 changed these functions so that CUDA cannot run them on the graphics card. Many projects have since worked around it. Otherwise a small edit does.</source>
        <translation>Una actualización de Visual Studio 2019 cambió estas funciones, y CUDA ya no puede ejecutarlas en la tarjeta gráfica. Muchos proyectos ya lo evitan. Si no, basta un pequeño cambio.</translation>
    </message>
    <message>
        <source>A module that is needed is not installed</source>
        <translation>Un módulo necesario no está instalado</translation>
    </message>
    <message>
        <source>The code asked for a Python module that this Python does not have. That is common, and nothing is damaged. Add what is missing, and try again.</source>
        <translation>El código pidió un módulo que este Python no tiene. Es algo común y no hay nada dañado. Agrega lo que falta y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The missing package is {package}.</source>
        <translation>El paquete que falta es {package}.</translation>
    </message>
    <message>
        <source>{about} is a compiled package, so it has to fit your PyTorch. Torchwright looks for a ready-made build first.</source>
        <translation>{about} es un paquete compilado, así que debe ser compatible con tu PyTorch. Torchwright busca primero una versión precompilada.</translation>
    </message>
    <message>
        <source>{module} looks like a compiled part of the project that was never built.</source>
        <translation>{module} parece una parte del proyecto que debe compilarse y nunca se compiló.</translation>
    </message>
    <message>
        <source>"pip install" with the name from the error can bring a stranger's package, or put it into another Python.</source>
        <translation>"pip install" con el nombre del error puede traer el paquete de un desconocido, o ponerlo en otro Python.</translation>
    </message>
    <message>
        <source>Your version of setuptools does not fit this build</source>
        <translation>Tu versión de setuptools no sirve para esta compilación</translation>
    </message>
    <message>
        <source>setuptools is the Python package that runs builds. New versions drop things that an older PyTorch or project still uses, and very old ones fail on a new Python. Another version of it solves this.</source>
        <translation>setuptools es el paquete de Python que ejecuta las compilaciones. Las versiones nuevas quitan cosas que un PyTorch o un proyecto antiguo aún usa, y las muy antiguas fallan con un Python nuevo. Otra versión lo soluciona.</translation>
    </message>
    <message>
        <source>You have setuptools {setuptools}.</source>
        <translation>Tienes setuptools {setuptools}.</translation>
    </message>
    <message>
        <source>Changing it is not enough while pip builds in its own temporary Python: add --no-build-isolation.</source>
        <translation>No basta con cambiarlo mientras pip compile en su propio Python temporal: agrega --no-build-isolation.</translation>
    </message>
    <message>
        <source>The compiler stopped without saying why</source>
        <translation>El compilador se detuvo sin decir por qué</translation>
    </message>
    <message>
        <source>The compiler failed but printed no message, so the log does not hold the reason. Often it could not start or it crashed. Running that one step again on its own usually shows more.</source>
        <translation>El compilador falló sin mostrar ningún mensaje, así que el motivo no está en el registro. A menudo no pudo iniciarse o se cerró de golpe. Repetir ese paso por separado suele mostrar más.</translation>
    </message>
    <message>
        <source>Changing ['ninja', '-v'] to ['ninja', '--version'] inside PyTorch compiles nothing and breaks every later build.</source>
        <translation>Cambiar ['ninja', '-v'] por ['ninja', '--version'] en PyTorch no compila nada y estropea todas las compilaciones posteriores.</translation>
    </message>
    <message>
        <source>The compiler misreads special characters in the source</source>
        <translation>El compilador lee mal los caracteres especiales del código fuente</translation>
    </message>
    <message>
        <source>The source files are saved as UTF-8, but the compiler reads them in your Windows language's older encoding. It then swallows a quote or a line break. One compiler setting corrects this.</source>
        <translation>Los archivos fuente están en UTF-8, pero el compilador los lee con la codificación antigua del idioma de tu Windows. Así se salta una comilla o un salto de línea. Una opción del compilador lo corrige.</translation>
    </message>
    <message>
        <source>The flag /wd4819 hides only the hint. You do not need to change the language of Windows.</source>
        <translation>La opción /wd4819 solo oculta el aviso. No hace falta cambiar el idioma de Windows.</translation>
    </message>
    <message>
        <source>A download failed</source>
        <translation>Una descarga falló</translation>
    </message>
    <message>
        <source>The build could not fetch the project or one of its packages. The address may be mistyped or private, or the connection, a proxy or a firewall got in the way.</source>
        <translation>La compilación no pudo obtener el proyecto o uno de sus paquetes. Puede que la dirección esté mal escrita o sea privada, o que lo impidiera la conexión, un proxy o un firewall.</translation>
    </message>
    <message>
        <source>Switching off certificate checks lets others tamper with what you install.</source>
        <translation>Desactivar la comprobación de certificados permite que otros manipulen lo que instalas.</translation>
    </message>
    <message>
        <source>The project's lock file does not fit</source>
        <translation>El archivo lock del proyecto no es compatible</translation>
    </message>
    <message>
        <source>A lock file lists the exact files to install. This one is out of date, or was made for another kind of computer. It can be made again.</source>
        <translation>Un archivo lock enumera los archivos exactos que hay que instalar. Este está desactualizado o se hizo para otro tipo de equipo. Se puede crear de nuevo.</translation>
    </message>
    <message>
        <source>{locked} itself exists for Windows and Linux. Do not leave it out.</source>
        <translation>{locked} sí existe para Windows y Linux. No lo omitas.</translation>
    </message>
    <message>
        <source>The code lacks an include line</source>
        <translation>Al código le falta una línea include</translation>
    </message>
    <message>
        <source>The code uses a standard name without including its header. Older compilers and CUDA versions happened to include it anyway. Adding one line puts it right.</source>
        <translation>El código usa un nombre estándar sin incluir su encabezado. Los compiladores y las versiones de CUDA anteriores lo incluían por casualidad. Se soluciona agregando una línea.</translation>
    </message>
    <message>
        <source>A command did not find the file that it was given</source>
        <translation>Un comando no encontró el archivo que se le indicó</translation>
    </message>
    <message>
        <source>It was run in a different folder from the one that its instructions expect, or a path in its settings is wrong.</source>
        <translation>Se ejecutó desde una carpeta distinta de la que indican sus instrucciones, o hay una ruta incorrecta en sus ajustes.</translation>
    </message>
    <message>
        <source>Parts of the source code were not downloaded</source>
        <translation>No se descargaron partes del código fuente</translation>
    </message>
    <message>
        <source>The project keeps some of its code in other repositories, called submodules. A ZIP download or a plain "git clone" leaves their folders empty. They only need to be fetched.</source>
        <translation>El proyecto guarda parte de su código en otros repositorios, llamados submódulos. Una descarga ZIP o un simple "git clone" deja sus carpetas vacías. Solo hay que obtenerlos.</translation>
    </message>
    <message>
        <source>"git submodule update" does nothing without --init, and cannot work in a folder that came from a ZIP file.</source>
        <translation>"git submodule update" no hace nada sin --init, y no funciona en una carpeta que viene de un archivo ZIP.</translation>
    </message>
    <message>
        <source>Windows could not create a link</source>
        <translation>Windows no pudo crear un enlace</translation>
    </message>
    <message>
        <source>The program tried to create a symbolic link, a kind of shortcut that is common on Linux. Windows allows that only with a special setting, and some install scripts get it wrong. No file is in use.</source>
        <translation>El programa intentó crear un enlace simbólico, un tipo de acceso directo común en Linux. Windows solo lo permite con un ajuste especial, y algunos scripts de instalación lo hacen mal. No hay ningún archivo en uso.</translation>
    </message>
    <message>
        <source>The package was built for a different PyTorch</source>
        <translation>El paquete se compiló para otro PyTorch</translation>
    </message>
    <message>
        <source>A compiled package works only with the PyTorch version that it was built for. This one was built for another, which often happens after an update. It needs to be rebuilt, or replaced by a matching one.</source>
        <translation>Un paquete compilado solo funciona con la versión de PyTorch para la que se compiló. Este se compiló para otra, algo habitual tras una actualización. Hay que recompilarlo o reemplazarlo por uno que coincida.</translation>
    </message>
    <message>
        <source>You have PyTorch {torch}.</source>
        <translation>Tienes PyTorch {torch}.</translation>
    </message>
    <message>
        <source>Upgrading the package with "pip install -U" can replace your PyTorch and break other packages.</source>
        <translation>Actualizar el paquete con "pip install -U" puede reemplazar tu PyTorch y estropear otros paquetes.</translation>
    </message>
    <message>
        <source>The project uses parts of PyTorch that no longer exist</source>
        <translation>El proyecto usa partes de PyTorch que ya no existen</translation>
    </message>
    <message>
        <source>This code was written for an older PyTorch, and names that it uses have since been removed. Common ones can be renamed automatically. Otherwise you need a newer version of the project.</source>
        <translation>Este código se escribió para un PyTorch más antiguo y usa nombres que ya se eliminaron. Los más comunes se pueden cambiar automáticamente. Si no, necesitas una versión más nueva del proyecto.</translation>
    </message>
    <message>
        <source>An older PyTorch can work too, but it cannot use newer graphics cards.</source>
        <translation>Un PyTorch más antiguo también puede servir, pero no puede usar las tarjetas gráficas más nuevas.</translation>
    </message>
    <message>
        <source>Your PyTorch does not know this graphics card</source>
        <translation>Tu PyTorch no conoce esta tarjeta gráfica</translation>
    </message>
    <message>
        <source>PyTorch has a list of the graphics card generations it can build for, and the one asked for is not on it. The card is newer than your PyTorch, or TORCH_CUDA_ARCH_LIST has a typing mistake.</source>
        <translation>PyTorch tiene una lista de las generaciones de tarjetas para las que puede compilar, y la solicitada no figura. La tarjeta es más nueva que tu PyTorch, o hay una errata en TORCH_CUDA_ARCH_LIST.</translation>
    </message>
    <message>
        <source>PyTorch {torch} does not know generation {architecture}.</source>
        <translation>PyTorch {torch} no conoce la generación {architecture}.</translation>
    </message>
    <message>
        <source>A newer CUDA Toolkit alone does not help, because the list is inside PyTorch.</source>
        <translation>Un toolkit de CUDA más nuevo no basta, porque la lista está dentro de PyTorch.</translation>
    </message>
    <message>
        <source>PyTorch has changed since these packages were built</source>
        <translation>PyTorch cambió desde que se compilaron estos paquetes</translation>
    </message>
    <message>
        <source>A compiled package works only with the PyTorch that it was built for. Rebuild the packages, or go back to the PyTorch that you had.</source>
        <translation>Un paquete compilado solo funciona con el PyTorch para el que se compiló. Recompila los paquetes o vuelve al PyTorch que tenías.</translation>
    </message>
    <message>
        <source>Your PyTorch has no graphics card support</source>
        <translation>Tu PyTorch no tiene soporte para tarjeta gráfica</translation>
    </message>
    <message>
        <source>PyTorch comes in a CPU-only version and in CUDA versions, and this Python has the CPU-only one. On Windows a plain "pip install torch" gives you that one, sometimes as a side effect of installing something else.</source>
        <translation>PyTorch tiene una versión solo para CPU y versiones CUDA, y este Python tiene la de CPU. En Windows, un simple "pip install torch" instala esa, a veces de paso al instalar otra cosa.</translation>
    </message>
    <message>
        <source>Installing the CUDA Toolkit or setting CUDA_HOME does not change which PyTorch you have.</source>
        <translation>Instalar el toolkit de CUDA o definir CUDA_HOME no cambia qué PyTorch tienes.</translation>
    </message>
    <message>
        <source>The build cannot see PyTorch</source>
        <translation>La compilación no ve PyTorch</translation>
    </message>
    <message>
        <source>This package needs PyTorch while it is being built. Normally pip builds in an empty, temporary Python, where your PyTorch is hidden. It is also possible that PyTorch is not installed in this Python yet.</source>
        <translation>Este paquete necesita PyTorch mientras se compila. Normalmente, pip compila en un Python temporal vacío, donde tu PyTorch no se ve. También puede que PyTorch aún no esté instalado en este Python.</translation>
    </message>
    <message>
        <source>Here nothing was being built: the program was started with a Python that has no PyTorch.</source>
        <translation>Aquí no se estaba compilando nada: el programa se inició con un Python que no tiene PyTorch.</translation>
    </message>
    <message>
        <source>Installing PyTorch again does not help while pip hides it from the build.</source>
        <translation>Reinstalar PyTorch no ayuda mientras pip se lo oculte a la compilación.</translation>
    </message>
    <message>
        <source>On Windows, a plain "pip install torch" gives the version without graphics card support.</source>
        <translation>En Windows, un simple "pip install torch" instala la versión sin soporte para tarjeta gráfica.</translation>
    </message>
    <message>
        <source>Your PyTorch is too old for this project</source>
        <translation>Tu PyTorch es demasiado antiguo para este proyecto</translation>
    </message>
    <message>
        <source>The project uses something that was added to PyTorch after your version. You need a newer PyTorch, or an older version of the project.</source>
        <translation>El proyecto usa algo que se agregó a PyTorch después de tu versión. Necesitas un PyTorch más nuevo o una versión anterior del proyecto.</translation>
    </message>
    <message>
        <source>A plain "pip install -U torch" on Windows gives you the version without graphics card support.</source>
        <translation>En Windows, un simple "pip install -U torch" instala la versión sin soporte para tarjeta gráfica.</translation>
    </message>
    <message>
        <source>Triton is missing or has the wrong version</source>
        <translation>Falta Triton o su versión no es la correcta</translation>
    </message>
    <message>
        <source>Triton compiles code for the graphics card while a program runs. Each PyTorch release works with one Triton version, and older packages may need an older one.</source>
        <translation>Triton compila código para la tarjeta gráfica mientras se ejecuta un programa. Cada versión de PyTorch funciona con una versión de Triton, y los paquetes antiguos pueden necesitar una anterior.</translation>
    </message>
    <message>
        <source>Newer Triton versions have no triton.{removed}. Update the package that asks for it.</source>
        <translation>Las versiones más nuevas de Triton no tienen triton.{removed}. Actualiza el paquete que lo pide.</translation>
    </message>
    <message>
        <source>This Triton is older than CUDA {newCuda}. A newer PyTorch works with a newer Triton.</source>
        <translation>Este Triton es anterior a CUDA {newCuda}. Un PyTorch más nuevo funciona con un Triton más nuevo.</translation>
    </message>
    <message>
        <source>This Triton is older than your graphics card.</source>
        <translation>Este Triton es más antiguo que tu tarjeta gráfica.</translation>
    </message>
    <message>
        <source>A part of the compiled package is missing</source>
        <translation>Falta una parte del paquete compilado</translation>
    </message>
    <message>
        <source>The compiled file calls a function that is neither in it nor in its libraries. Often files of an earlier build got mixed in, or the build left out a source file or a library.</source>
        <translation>El archivo compilado llama a una función que no está ni en él ni en sus bibliotecas. A menudo se mezclaron archivos de una compilación anterior, o la compilación omitió un archivo fuente o una biblioteca.</translation>
    </message>
    <message>
        <source>This error is not recognised</source>
        <translation>No se reconoce este error</translation>
    </message>
    <message>
        <source>Torchwright does not know this failure yet. The first error is the one that matters: later ones usually follow from it. Search the web for it, or show the whole log to the package's authors.</source>
        <translation>Torchwright aún no conoce este fallo. El primer error es el que importa: los demás suelen derivar de él. Búscalo en la web o muestra el registro completo a los autores del paquete.</translation>
    </message>
    <message>
        <source>Visual Studio's start-up script failed</source>
        <translation>Falló el script de inicio de Visual Studio</translation>
    </message>
    <message>
        <source>A script from Visual Studio prepares the compiler, and it stopped with an error. Usually the PATH variable has grown too long or holds a broken entry, or the script ran several times in one window.</source>
        <translation>Un script de Visual Studio prepara el compilador, y se detuvo con un error. Lo normal es que la variable PATH sea demasiado larga o tenga una entrada incorrecta, o que el script se ejecutara varias veces en la misma ventana.</translation>
    </message>
    <message>
        <source>Switching to PowerShell does not help, because the script always runs in cmd.</source>
        <translation>Cambiar a PowerShell no ayuda, porque el script siempre se ejecuta en cmd.</translation>
    </message>
    <message>
        <source>The file that you named is not in this folder</source>
        <translation>El archivo que indicaste no está en esta carpeta</translation>
    </message>
    <message>
        <source>pip looks for the file in the folder where the command is run, and it is not there. It is in another folder, has a slightly different name, or has not been downloaded yet.</source>
        <translation>pip busca el archivo en la carpeta donde se ejecuta el comando, y no está ahí. Está en otra carpeta, tiene un nombre algo distinto o aún no se ha descargado.</translation>
    </message>
    <message>
        <source>This wheel file was made for another Python</source>
        <translation>Este wheel se hizo para otro Python</translation>
    </message>
    <message>
        <source>A wheel's name says what it fits: cp312 means Python 3.12, and win_amd64 means 64-bit Windows. This one does not fit the Python that ran pip.</source>
        <translation>El nombre de un wheel dice para qué sirve: cp312 significa Python 3.12, y win_amd64, Windows de 64 bits. Este no es compatible con el Python que ejecutó pip.</translation>
    </message>
    <message>
        <source>It was built for Python 3.{builtFor}.</source>
        <translation>Se compiló para Python 3.{builtFor}.</translation>
    </message>
    <message>
        <source>Renaming the file makes pip accept it, but it will not load.</source>
        <translation>Si cambias el nombre del archivo, pip lo acepta, pero no se cargará.</translation>
    </message>
    <message>
        <source>The PyTorch and CUDA versions play no part in this message.</source>
        <translation>Las versiones de PyTorch y CUDA no influyen en este mensaje.</translation>
    </message>
    <message>
        <source>A Windows header clashes with the words "min" and "max"</source>
        <translation>Un encabezado de Windows choca con las palabras "min" y "max"</translation>
    </message>
    <message>
        <source>A Windows header replaces "min" and "max" with its own code, which breaks standard C++ that uses these names. One compiler setting switches that off.</source>
        <translation>Un encabezado de Windows reemplaza "min" y "max" por su propio código, lo que estropea el C++ estándar que usa esos nombres. Una opción del compilador lo desactiva.</translation>
    </message>
    <message>
        <source>Hiding warning C4003 leaves the error.</source>
        <translation>Ocultar la advertencia C4003 no quita el error.</translation>
    </message>
    <message>
        <source>The Windows SDK is missing</source>
        <translation>Falta el Windows SDK</translation>
    </message>
    <message>
        <source>The compiler is there, but Windows' own programming files are not. They are a separate tick box in the Visual Studio Installer, called Windows SDK.</source>
        <translation>El compilador está, pero faltan los archivos de programación del propio Windows. Son una casilla aparte en Visual Studio Installer, llamada Windows SDK.</translation>
    </message>
    <message>
        <source>Copying rc.exe or single headers into the compiler's folder only hides the problem.</source>
        <translation>Copiar rc.exe o encabezados sueltos a la carpeta del compilador solo oculta el problema.</translation>
    </message>
    <message>
        <source>A Windows header clashes with the word "small"</source>
        <translation>Un encabezado de Windows choca con la palabra "small"</translation>
    </message>
    <message>
        <source>A Windows header replaces the word "small" with "char" everywhere. A header of PyTorch or CUDA uses that word as a name, so it no longer compiles. Nothing is wrong with your computer.</source>
        <translation>Un encabezado de Windows reemplaza la palabra "small" por "char" en todas partes. Un encabezado de PyTorch o CUDA usa esa palabra como nombre, así que deja de compilarse. A tu equipo no le pasa nada.</translation>
    </message>
    <message>
        <source>PyTorch {torch} has this clash. Version 2.12 removed it.</source>
        <translation>PyTorch {torch} tiene este conflicto. La versión 2.12 lo eliminó.</translation>
    </message>
    <message>
        <source>The headers of CUDA {cuda} have this clash. CUDA 12 removed it.</source>
        <translation>Los encabezados de CUDA {cuda} tienen este conflicto. CUDA 12 lo eliminó.</translation>
    </message>
    <message>
        <source>The flag -Usmall cannot work, because Windows defines the word later.</source>
        <translation>La opción -Usmall no puede funcionar, porque Windows define la palabra después.</translation>
    </message>
    <message>
        <source>The package went into another Python</source>
        <translation>El paquete se instaló en otro Python</translation>
    </message>
    <message>
        <source>A PC can hold several Pythons, and a plain pip command uses whichever comes first. An application sees only the packages in its own.</source>
        <translation>Un PC puede tener varios Python, y un simple comando pip usa el primero que encuentra. Una aplicación solo ve los paquetes del suyo.</translation>
    </message>
    <message>
        <source>The package runs but computes wrong numbers</source>
        <translation>El paquete funciona, pero calcula mal</translation>
    </message>
    <message>
        <source>The package was built and loads, but a small test gave the wrong answer. Do not rely on it yet. A clean build, or another CUDA or project version, can correct this.</source>
        <translation>El paquete se compiló y se carga, pero una pequeña prueba dio un resultado incorrecto. No confíes en él todavía. Una compilación limpia, u otra versión de CUDA o del proyecto, puede corregirlo.</translation>
    </message>
    <message>
        <source>Install the current Visual C++ Redistributable.</source>
        <translation>Instala el Visual C++ Redistributable actual.</translation>
    </message>
    <message>
        <source>Reads source files as UTF-8, not in this system's code page.</source>
        <translation>Lee los archivos fuente como UTF-8, no con la página de códigos de este sistema.</translation>
    </message>
    <message>
        <source>Skips a check in torch that fails on a translated compiler's greeting.</source>
        <translation>Omite una comprobación de torch que falla con el saludo de un compilador traducido.</translation>
    </message>
    <message>
        <source>Allow larger compiled files</source>
        <translation>Permitir archivos compilados más grandes</translation>
    </message>
    <message>
        <source>Adds the compiler setting /bigobj for this build.</source>
        <translation>Agrega la opción del compilador /bigobj para esta compilación.</translation>
    </message>
    <message>
        <source>One more build</source>
        <translation>Una compilación más</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/bigobj</source>
        <translation>En el Símbolo del sistema donde compilas, escribe: set CL=/bigobj</translation>
    </message>
    <message>
        <source>Build again in the same window.</source>
        <translation>Vuelve a compilar en la misma ventana.</translation>
    </message>
    <message>
        <source>Copy CUDA's files into Visual Studio</source>
        <translation>Copiar los archivos de CUDA a Visual Studio</translation>
    </message>
    <message>
        <source>Adds the four files that let Visual Studio compile CUDA code.</source>
        <translation>Agrega los cuatro archivos que permiten a Visual Studio compilar código CUDA.</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 minutos</translation>
    </message>
    <message>
        <source>In the CUDA Toolkit's folder, open extras\visual_studio_integration\MSBuildExtensions and copy all files.</source>
        <translation>En la carpeta del toolkit de CUDA, abre extras\visual_studio_integration\MSBuildExtensions y copia todos los archivos.</translation>
    </message>
    <message>
        <source>In Visual Studio's folder, open MSBuild\Microsoft\VC, then the highest folder such as v170, then BuildCustomizations. Paste the files there.</source>
        <translation>En la carpeta de Visual Studio, abre MSBuild\Microsoft\VC, luego la carpeta de número más alto, como v170, y luego BuildCustomizations. Pega ahí los archivos.</translation>
    </message>
    <message>
        <source>Delete the project's build folder and build again.</source>
        <translation>Elimina la carpeta build del proyecto y vuelve a compilar.</translation>
    </message>
    <message>
        <source>Add the missing conversion to the source</source>
        <translation>Agregar al código fuente la conversión que falta</translation>
    </message>
    <message>
        <source>The error names the file and the line.</source>
        <translation>El error indica el archivo y la línea.</translation>
    </message>
    <message>
        <source>A few minutes</source>
        <translation>Unos minutos</translation>
    </message>
    <message>
        <source>Open that file at that line.</source>
        <translation>Abre ese archivo en esa línea.</translation>
    </message>
    <message>
        <source>Wrap the value in the braces with the type after "to": size becomes static_cast&lt;int&gt;(size) if that type is int.</source>
        <translation>Convierte el valor entre llaves al tipo que sigue a "to" ("a" si el mensaje está en español): size pasa a ser static_cast&lt;int&gt;(size) si ese tipo es int.</translation>
    </message>
    <message>
        <source>Save the file and build again from that folder.</source>
        <translation>Guarda el archivo y vuelve a compilar desde esa carpeta.</translation>
    </message>
    <message>
        <source>Add the missing include line to the source</source>
        <translation>Agregar al código fuente la línea include que falta</translation>
    </message>
    <message>
        <source>HEADER</source>
        <translation>ENCABEZADO</translation>
    </message>
    <message>
        <source>Open that file and add this as its first line: #include &lt;{header}&gt;</source>
        <translation>Abre ese archivo y agrega esto como primera línea: #include &lt;{header}&gt;</translation>
    </message>
    <message>
        <source>Tell the build where NumPy is</source>
        <translation>Indicar a la compilación dónde está NumPy</translation>
    </message>
    <message>
        <source>Adds NumPy's header folder to the project's setup.py.</source>
        <translation>Agrega la carpeta de encabezados de NumPy al setup.py del proyecto.</translation>
    </message>
    <message>
        <source>At the top of setup.py, add: import numpy</source>
        <translation>Al principio de setup.py, agrega: import numpy</translation>
    </message>
    <message>
        <source>In the call to setup(), add: include_dirs=[numpy.get_include()]</source>
        <translation>En la llamada a setup(), agrega: include_dirs=[numpy.get_include()]</translation>
    </message>
    <message>
        <source>Add the missing NVIDIA library</source>
        <translation>Agregar la biblioteca de NVIDIA que falta</translation>
    </message>
    <message>
        <source>It can be installed beside the version that you have.</source>
        <translation>Se puede instalar junto a la versión que tienes.</translation>
    </message>
    <message>
        <source>10 to 30 minutes</source>
        <translation>De 10 a 30 minutos</translation>
    </message>
    <message>
        <source>If its name contains cudnn, get that version from https://developer.nvidia.com/cudnn</source>
        <translation>Si su nombre contiene cudnn, descarga esa versión de https://developer.nvidia.com/cudnn</translation>
    </message>
    <message>
        <source>Otherwise install that CUDA Toolkit from https://developer.nvidia.com/cuda-toolkit-archive</source>
        <translation>Si no, instala ese CUDA Toolkit desde https://developer.nvidia.com/cuda-toolkit-archive</translation>
    </message>
    <message>
        <source>Add the folder that holds the file to PATH (on Linux, to LD_LIBRARY_PATH).</source>
        <translation>Agrega la carpeta que contiene el archivo a PATH (en Linux, a LD_LIBRARY_PATH).</translation>
    </message>
    <message>
        <source>Add Python's headers and import library</source>
        <translation>Agregar los encabezados y la biblioteca de importación de Python</translation>
    </message>
    <message>
        <source>Adds the Include and libs folders that an embedded Python lacks, from the official package of the same version.</source>
        <translation>Agrega las carpetas Include y libs que le faltan a un Python integrado, desde el paquete oficial de la misma versión.</translation>
    </message>
    <message>
        <source>About 15 MB</source>
        <translation>Unos 15 MB</translation>
    </message>
    <message>
        <source>Download the package for your Python version from https://www.nuget.org/packages/python and open it as a ZIP file.</source>
        <translation>Descarga el paquete para tu versión de Python desde https://www.nuget.org/packages/python y ábrelo como archivo ZIP.</translation>
    </message>
    <message>
        <source>Copy its tools\include and tools\libs folders next to your python.exe.</source>
        <translation>Copia sus carpetas tools\include y tools\libs junto a tu python.exe.</translation>
    </message>
    <message>
        <source>Add a launcher that starts ComfyUI with SageAttention</source>
        <translation>Agregar un archivo de inicio que abra ComfyUI con SageAttention</translation>
    </message>
    <message>
        <source>ComfyUI uses SageAttention only when it is told to. Your present launcher stays as it is.</source>
        <translation>ComfyUI solo usa SageAttention si se le indica. Tu archivo de inicio actual sigue igual.</translation>
    </message>
    <message>
        <source>A few seconds</source>
        <translation>Unos segundos</translation>
    </message>
    <message>
        <source>Copy the .bat file that you start ComfyUI with, and add --use-sage-attention after main.py in the copy.</source>
        <translation>Copia el archivo .bat con el que inicias ComfyUI y, en la copia, agrega --use-sage-attention después de main.py.</translation>
    </message>
    <message>
        <source>Get the blocked file allowed</source>
        <translation>Conseguir que se permita el archivo bloqueado</translation>
    </message>
    <message>
        <source>Only the person who manages this computer can change what Windows allows.</source>
        <translation>Solo quien administra este equipo puede cambiar lo que Windows permite.</translation>
    </message>
    <message>
        <source>10 minutes</source>
        <translation>10 minutos</translation>
    </message>
    <message>
        <source>Without Smart App Control you are less protected, and turning it on again can mean reinstalling Windows.</source>
        <translation>Sin el Control inteligente de aplicaciones tienes menos protección, y para volver a activarlo puede que haya que reinstalar Windows.</translation>
    </message>
    <message>
        <source>On a work or school computer, send the error to your IT department.</source>
        <translation>En un equipo del trabajo o de un centro educativo, envía el error a tu departamento de informática.</translation>
    </message>
    <message>
        <source>On your own computer, try another version of the blocked package. Windows may trust that one.</source>
        <translation>En tu propio equipo, prueba otra versión del paquete bloqueado. Puede que Windows confíe en esa.</translation>
    </message>
    <message>
        <source>A package that you built yourself may run only without Smart App Control. Its switch is in Windows Security, under "App &amp; browser control".</source>
        <translation>Puede que un paquete compilado por ti solo funcione sin el Control inteligente de aplicaciones. Su interruptor está en Seguridad de Windows, en "Control de aplicaciones y navegador".</translation>
    </message>
    <message>
        <source>Let both copies run</source>
        <translation>Dejar que se ejecuten ambas copias</translation>
    </message>
    <message>
        <source>Switches off the check. It often works, but is not safe.</source>
        <translation>Desactiva la comprobación. Suele funcionar, pero no es seguro.</translation>
    </message>
    <message>
        <source>The program can crash or give wrong results.</source>
        <translation>El programa puede cerrarse de golpe o dar resultados incorrectos.</translation>
    </message>
    <message>
        <source>Run: set KMP_DUPLICATE_LIB_OK=TRUE</source>
        <translation>Ejecuta: set KMP_DUPLICATE_LIB_OK=TRUE</translation>
    </message>
    <message>
        <source>Start your program from that terminal.</source>
        <translation>Inicia tu programa desde esa terminal.</translation>
    </message>
    <message>
        <source>Allow a newer version of the package</source>
        <translation>Permitir una versión más nueva del paquete</translation>
    </message>
    <message>
        <source>Newer versions usually come ready-made for more Pythons.</source>
        <translation>Las versiones más nuevas suelen venir precompiladas para más versiones de Python.</translation>
    </message>
    <message>
        <source>The project may not work with the newer version.</source>
        <translation>Puede que el proyecto no funcione con la versión más nueva.</translation>
    </message>
    <message>
        <source>In the project's requirements.txt, or in your command, remove the version after the package's name.</source>
        <translation>En el requirements.txt del proyecto, o en tu comando, quita la versión que sigue al nombre del paquete.</translation>
    </message>
    <message>
        <source>If another package asks for that version, do the same for that package.</source>
        <translation>Si otro paquete pide esa versión, haz lo mismo con ese paquete.</translation>
    </message>
    <message>
        <source>Install again.</source>
        <translation>Vuelve a instalar.</translation>
    </message>
    <message>
        <source>Allow all model files, if you trust them</source>
        <translation>Permitir todos los archivos de modelo, si confías en ellos</translation>
    </message>
    <message>
        <source>Switches off PyTorch's check for every model file that the program loads, not only this one. Switch it on again afterwards.</source>
        <translation>Desactiva la comprobación de PyTorch para todos los archivos de modelo que cargue el programa, no solo para este. Vuelve a activarla después.</translation>
    </message>
    <message>
        <source>Such a file can run any code. Prefer a .safetensors file.</source>
        <translation>Un archivo así puede ejecutar cualquier código. Es mejor usar un archivo .safetensors.</translation>
    </message>
    <message>
        <source>Update the program or node pack first. Its authors may have solved this already.</source>
        <translation>Actualiza primero el programa o el paquete de nodos. Puede que sus autores ya lo hayan resuelto.</translation>
    </message>
    <message>
        <source>Go on only if you trust every model file that the program loads. Any of them could run code on your computer.</source>
        <translation>Continúa solo si confías en todos los archivos de modelo que carga el programa. Cualquiera de ellos podría ejecutar código en tu equipo.</translation>
    </message>
    <message>
        <source>In a Command Prompt, run: set TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1</source>
        <translation>En el Símbolo del sistema, ejecuta: set TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1</translation>
    </message>
    <message>
        <source>Start the program from that window.</source>
        <translation>Inicia el programa desde esa ventana.</translation>
    </message>
    <message>
        <source>When you are done, close the program and that window. This switches the check on again.</source>
        <translation>Cuando termines, cierra el programa y esa ventana. Así se vuelve a activar la comprobación.</translation>
    </message>
    <message>
        <source>Switch off the compiler version checks</source>
        <translation>Desactivar las comprobaciones de versión del compilador</translation>
    </message>
    <message>
        <source>Makes CUDA and the compiler work together although one of them refuses the other. A last resort.</source>
        <translation>Hace que CUDA y el compilador trabajen juntos aunque uno rechace al otro. Es un último recurso.</translation>
    </message>
    <message>
        <source>The compiler may crash, or produce code that gives wrong results.</source>
        <translation>El compilador puede fallar o generar código que dé resultados incorrectos.</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-allow-unsupported-compiler -D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH</source>
        <translation>Ejecuta: set NVCC_APPEND_FLAGS=-allow-unsupported-compiler -D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH</translation>
    </message>
    <message>
        <source>Build again from the same prompt.</source>
        <translation>Vuelve a compilar desde la misma ventana de comandos.</translation>
    </message>
    <message>
        <source>Keep a copy of this torch</source>
        <translation>Guardar una copia de este torch</translation>
    </message>
    <message>
        <source>PyTorch deletes old nightly builds, and what you built may work with this one only. With a copy, Torchwright can go back to it after an update.</source>
        <translation>PyTorch elimina las versiones nightly antiguas, y puede que lo que compilaste solo funcione con esta. Con una copia, Torchwright puede volver a ella tras una actualización.</translation>
    </message>
    <message>
        <source>About 3 GB on disk</source>
        <translation>Unos 3 GB en disco</translation>
    </message>
    <message>
        <source>Download this torch's wheel with "pip download", and keep the file.</source>
        <translation>Descarga el wheel de este torch con "pip download" y guarda el archivo.</translation>
    </message>
    <message>
        <source>Ask the project's authors</source>
        <translation>Preguntar a los autores del proyecto</translation>
    </message>
    <message>
        <source>Someone may already have solved this, or made a version that works for you.</source>
        <translation>Puede que alguien ya lo haya resuelto o haya creado una versión que te sirva.</translation>
    </message>
    <message>
        <source>Search the Issues page of the project for the error message.</source>
        <translation>Busca el mensaje de error en la página Issues del proyecto.</translation>
    </message>
    <message>
        <source>If nothing fits, open a new issue there and attach Torchwright's report.</source>
        <translation>Si nada coincide, abre ahí una incidencia (issue) y adjunta el informe de Torchwright.</translation>
    </message>
    <message>
        <source>Use settings that suit your graphics card</source>
        <translation>Usar ajustes adecuados para tu tarjeta gráfica</translation>
    </message>
    <message>
        <source>Most programs can work without the newest features, only more slowly.</source>
        <translation>La mayoría de los programas funcionan sin las funciones más nuevas, solo que más despacio.</translation>
    </message>
    <message>
        <source>In the program's settings, choose fp16 or fp32 instead of bf16 or fp8.</source>
        <translation>En los ajustes del programa, elige fp16 o fp32 en lugar de bf16 o fp8.</translation>
    </message>
    <message>
        <source>Switch off torch.compile, FlashAttention and SageAttention, or choose "sdpa" for attention.</source>
        <translation>Desactiva torch.compile, FlashAttention y SageAttention, o elige "sdpa" para la atención.</translation>
    </message>
    <message>
        <source>If the project itself does not build, look in its README for a version for older cards.</source>
        <translation>Si el propio proyecto no se compila, busca en su README una versión para tarjetas antiguas.</translation>
    </message>
    <message>
        <source>Build the project's own compiled part</source>
        <translation>Compilar la parte nativa del propio proyecto</translation>
    </message>
    <message>
        <source>Its source comes with the project. Choose the folder that holds its setup.py, and Torchwright builds it.</source>
        <translation>Su código fuente viene con el proyecto. Elige la carpeta que contiene su setup.py y Torchwright la compilará.</translation>
    </message>
    <message>
        <source>Search the project's folder for setup.py. It often lies under submodules, extensions, lib or ops.</source>
        <translation>Busca setup.py en la carpeta del proyecto. Suele estar dentro de submodules, extensions, lib u ops.</translation>
    </message>
    <message>
        <source>With that folder's full path in place of FOLDER, run your Python with: -m pip install --no-build-isolation --no-deps "FOLDER"</source>
        <translation>Con la ruta completa de esa carpeta en lugar de FOLDER, ejecuta tu Python con: -m pip install --no-build-isolation --no-deps "FOLDER"</translation>
    </message>
    <message>
        <source>Build it with Torchwright</source>
        <translation>Compilarlo con Torchwright</translation>
    </message>
    <message>
        <source>Torchwright sets up the x64 compiler, CUDA and ninja for the build, and lets it see your torch.</source>
        <translation>Torchwright prepara el compilador x64, CUDA y ninja para la compilación, y deja que vea tu torch.</translation>
    </message>
    <message>
        <source>Open "x64 Native Tools Command Prompt" from the Start menu.</source>
        <translation>Abre "x64 Native Tools Command Prompt" (Símbolo del sistema de las herramientas nativas x64) desde el menú Inicio.</translation>
    </message>
    <message>
        <source>Run: set DISTUTILS_USE_SDK=1</source>
        <translation>Ejecuta: set DISTUTILS_USE_SDK=1</translation>
    </message>
    <message>
        <source>Set CUDA_HOME and CUDA_PATH to the toolkit's folder, and put its bin folder first in PATH.</source>
        <translation>Define CUDA_HOME y CUDA_PATH con la carpeta del toolkit, y pon su carpeta bin al principio de PATH.</translation>
    </message>
    <message>
        <source>Put your Python's Scripts folder in PATH.</source>
        <translation>Pon la carpeta Scripts de tu Python en PATH.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-build-isolation --no-deps, followed by the package.</source>
        <translation>Ejecuta tu Python con: -m pip install --no-build-isolation --no-deps, seguido del paquete.</translation>
    </message>
    <message>
        <source>Check the address and your connection</source>
        <translation>Revisar la dirección y tu conexión</translation>
    </message>
    <message>
        <source>Finds out why the download failed.</source>
        <translation>Averigua por qué falló la descarga.</translation>
    </message>
    <message>
        <source>Open the address from the error in your browser. If it is not found, correct it; if it asks you to sign in, download the project there and choose its folder.</source>
        <translation>Abre en tu navegador la dirección del error. Si no se encuentra, corrígela; si pide iniciar sesión, descarga ahí el proyecto y elige su carpeta.</translation>
    </message>
    <message>
        <source>If the browser works but the build does not, check your proxy or VPN, or try another network.</source>
        <translation>Si funciona en el navegador pero no al compilar, revisa tu proxy o VPN, o prueba otra red.</translation>
    </message>
    <message>
        <source>Build again.</source>
        <translation>Vuelve a compilar.</translation>
    </message>
    <message>
        <source>Check the project's own folder</source>
        <translation>Revisar la carpeta del propio proyecto</translation>
    </message>
    <message>
        <source>The module should be one of the project's files. Installing a package of that name does not help.</source>
        <translation>El módulo debería ser uno de los archivos del proyecto. Instalar un paquete con ese nombre no ayuda.</translation>
    </message>
    <message>
        <source>Start the program from the project's top folder, with the command that its README gives.</source>
        <translation>Inicia el programa desde la carpeta principal del proyecto, con el comando que indica su README.</translation>
    </message>
    <message>
        <source>If the module's folder is empty or absent, get the project again. In another folder, run this with the project's address in place of ADDRESS: git clone --recursive ADDRESS</source>
        <translation>Si la carpeta del módulo está vacía o no existe, vuelve a descargar el proyecto. En otra carpeta, ejecuta esto con la dirección del proyecto en lugar de ADDRESS: git clone --recursive ADDRESS</translation>
    </message>
    <message>
        <source>Rebuild from scratch</source>
        <translation>Recompilar desde cero</translation>
    </message>
    <message>
        <source>Builds again for your present torch, without files left from earlier builds.</source>
        <translation>Recompila para tu torch actual, sin restos de compilaciones anteriores.</translation>
    </message>
    <message>
        <source>Delete the project's build folder.</source>
        <translation>Elimina la carpeta build del proyecto.</translation>
    </message>
    <message>
        <source>Install it again with pip, adding --no-build-isolation --no-deps --no-cache-dir --force-reinstall.</source>
        <translation>Reinstálalo con pip, agregando --no-build-isolation --no-deps --no-cache-dir --force-reinstall.</translation>
    </message>
    <message>
        <source>Clear the kernels that torch and Triton have kept</source>
        <translation>Borrar los kernels que guardaron torch y Triton</translation>
    </message>
    <message>
        <source>Some packages compile themselves when they are first used, and keep the result after an update has made it useless. They compile again at their next start.</source>
        <translation>Algunos paquetes se compilan solos la primera vez que se usan, y conservan el resultado aunque una actualización lo haya dejado inservible. Se compilarán de nuevo en su próximo inicio.</translation>
    </message>
    <message>
        <source>Close ComfyUI and every other program that runs this Python.</source>
        <translation>Cierra ComfyUI y cualquier otro programa que use este Python.</translation>
    </message>
    <message>
        <source>Delete the folders .triton\cache in your user folder and torch_extensions in %LOCALAPPDATA% (on Linux, in ~/.cache).</source>
        <translation>Elimina las carpetas .triton\cache de tu carpeta de usuario y torch_extensions de %LOCALAPPDATA% (en Linux, de ~/.cache).</translation>
    </message>
    <message>
        <source>Let PyTorch use its own CUDA libraries</source>
        <translation>Dejar que PyTorch use sus propias bibliotecas de CUDA</translation>
    </message>
    <message>
        <source>A CUDA folder in LD_LIBRARY_PATH is searched before them.</source>
        <translation>Una carpeta de CUDA en LD_LIBRARY_PATH tiene prioridad sobre ellas en la búsqueda.</translation>
    </message>
    <message>
        <source>In the terminal, run: unset LD_LIBRARY_PATH</source>
        <translation>En la terminal, ejecuta: unset LD_LIBRARY_PATH</translation>
    </message>
    <message>
        <source>Close the programs that use the file</source>
        <translation>Cerrar los programas que usan el archivo</translation>
    </message>
    <message>
        <source>Windows cannot replace a file that a running program has loaded.</source>
        <translation>Windows no puede reemplazar un archivo cargado por un programa en ejecución.</translation>
    </message>
    <message>
        <source>In Task Manager, end any python.exe that is left.</source>
        <translation>En el Administrador de tareas, finaliza cualquier python.exe que quede.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Reinténtalo.</translation>
    </message>
    <message>
        <source>Use MSVC's standard preprocessor</source>
        <translation>Usar el preprocesador estándar de MSVC</translation>
    </message>
    <message>
        <source>Passes /Zc:preprocessor, which newer CUDA headers require.</source>
        <translation>Pasa /Zc:preprocessor, que exigen los encabezados de CUDA más nuevos.</translation>
    </message>
    <message>
        <source>Run: set CL=/Zc:preprocessor</source>
        <translation>Ejecuta: set CL=/Zc:preprocessor</translation>
    </message>
    <message>
        <source>Leave out Windows' "small" macro</source>
        <translation>Omitir la macro "small" de Windows</translation>
    </message>
    <message>
        <source>Defines WIN32_LEAN_AND_MEAN, so that windows.h leaves out the header with that macro.</source>
        <translation>Define WIN32_LEAN_AND_MEAN para que windows.h omita el encabezado con esa macro.</translation>
    </message>
    <message>
        <source>Run: set CL=/DWIN32_LEAN_AND_MEAN</source>
        <translation>Ejecuta: set CL=/DWIN32_LEAN_AND_MEAN</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-DWIN32_LEAN_AND_MEAN</source>
        <translation>Ejecuta: set NVCC_APPEND_FLAGS=-DWIN32_LEAN_AND_MEAN</translation>
    </message>
    <message>
        <source>Switch on the maths constants</source>
        <translation>Activar las constantes matemáticas</translation>
    </message>
    <message>
        <source>Defines _USE_MATH_DEFINES for this build, so that the compiler knows names such as M_PI.</source>
        <translation>Define _USE_MATH_DEFINES para esta compilación, para que el compilador conozca nombres como M_PI.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/D_USE_MATH_DEFINES</source>
        <translation>En el Símbolo del sistema donde compilas, escribe: set CL=/D_USE_MATH_DEFINES</translation>
    </message>
    <message>
        <source>Switch off Windows' min and max macros</source>
        <translation>Desactivar las macros min y max de Windows</translation>
    </message>
    <message>
        <source>Defines NOMINMAX for this build.</source>
        <translation>Define NOMINMAX para esta compilación.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/DNOMINMAX</source>
        <translation>En el Símbolo del sistema donde compilas, escribe: set CL=/DNOMINMAX</translation>
    </message>
    <message>
        <source>Define USE_CUDA</source>
        <translation>Definir USE_CUDA</translation>
    </message>
    <message>
        <source>Makes torch's header skip the code that nvcc cannot compile on Windows.</source>
        <translation>Hace que el encabezado de torch omita el código que nvcc no puede compilar en Windows.</translation>
    </message>
    <message>
        <source>The package cannot use compiled autograd, which few do.</source>
        <translation>El paquete no podrá usar compiled autograd, algo que pocos usan.</translation>
    </message>
    <message>
        <source>Run: set CL=/DUSE_CUDA</source>
        <translation>Ejecuta: set CL=/DUSE_CUDA</translation>
    </message>
    <message>
        <source>Run: set NVCC_APPEND_FLAGS=-DUSE_CUDA</source>
        <translation>Ejecuta: set NVCC_APPEND_FLAGS=-DUSE_CUDA</translation>
    </message>
    <message>
        <source>Confirm the corrected memory layout</source>
        <translation>Confirmar la disposición de memoria corregida</translation>
    </message>
    <message>
        <source>Defines _ENABLE_EXTENDED_ALIGNED_STORAGE for this build.</source>
        <translation>Define _ENABLE_EXTENDED_ALIGNED_STORAGE para esta compilación.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/D_ENABLE_EXTENDED_ALIGNED_STORAGE</source>
        <translation>En el Símbolo del sistema donde compilas, escribe: set CL=/D_ENABLE_EXTENDED_ALIGNED_STORAGE</translation>
    </message>
    <message>
        <source>Allow links in Windows</source>
        <translation>Permitir enlaces en Windows</translation>
    </message>
    <message>
        <source>Developer Mode lets ordinary programs create links.</source>
        <translation>El Modo de desarrollador permite que los programas normales creen enlaces.</translation>
    </message>
    <message>
        <source>Search Windows' Settings for "Developer Mode" and switch it on.</source>
        <translation>Busca "Modo de desarrollador" (o "Modo para desarrolladores") en la Configuración de Windows y actívalo.</translation>
    </message>
    <message>
        <source>Allow long paths in Windows and Git</source>
        <translation>Permitir rutas largas en Windows y Git</translation>
    </message>
    <message>
        <source>This helps Python and Git. The compiler may still need a short folder.</source>
        <translation>Esto ayuda a Python y Git. Puede que el compilador aún necesite una carpeta de ruta corta.</translation>
    </message>
    <message>
        <source>Run: git config --global core.longpaths true</source>
        <translation>Ejecuta: git config --global core.longpaths true</translation>
    </message>
    <message>
        <source>Open a Command Prompt as administrator.</source>
        <translation>Abre el Símbolo del sistema como administrador.</translation>
    </message>
    <message>
        <source>Run: reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f</source>
        <translation>Ejecuta: reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f</translation>
    </message>
    <message>
        <source>Restart the computer and try again.</source>
        <translation>Reinicia el equipo y reinténtalo.</translation>
    </message>
    <message>
        <source>Give Windows more spare memory</source>
        <translation>Dar a Windows más memoria de reserva</translation>
    </message>
    <message>
        <source>A larger page file lets Windows use the disk when memory runs out.</source>
        <translation>Un archivo de paginación mayor permite a Windows usar el disco cuando se agota la memoria.</translation>
    </message>
    <message>
        <source>32 GB of disk space</source>
        <translation>32 GB de espacio en disco</translation>
    </message>
    <message>
        <source>Close programs that you do not need. That may already be enough.</source>
        <translation>Cierra los programas que no necesites. Puede que con eso baste.</translation>
    </message>
    <message>
        <source>Press Win+R, type SystemPropertiesPerformance and press Enter.</source>
        <translation>Presiona Win+R, escribe SystemPropertiesPerformance y presiona Entrar.</translation>
    </message>
    <message>
        <source>On the Advanced tab, click Change and clear the box at the top.</source>
        <translation>En la pestaña Opciones avanzadas, haz clic en Cambiar y desmarca la casilla de arriba.</translation>
    </message>
    <message>
        <source>Choose Custom size, enter 32000 in both fields, and click Set and OK.</source>
        <translation>Elige Tamaño personalizado, escribe 32000 en ambos campos y haz clic en Establecer y Aceptar.</translation>
    </message>
    <message>
        <source>Fetch the missing submodules</source>
        <translation>Obtener los submódulos que faltan</translation>
    </message>
    <message>
        <source>Downloads the libraries that the project keeps in other git repositories.</source>
        <translation>Descarga las bibliotecas que el proyecto guarda en otros repositorios git.</translation>
    </message>
    <message>
        <source>Depends on the project</source>
        <translation>Depende del proyecto</translation>
    </message>
    <message>
        <source>Get the source with git clone, not as a ZIP file.</source>
        <translation>Obtén el código fuente con git clone, no como archivo ZIP.</translation>
    </message>
    <message>
        <source>In the source's folder, run: git submodule update --init --recursive</source>
        <translation>En la carpeta del código fuente, ejecuta: git submodule update --init --recursive</translation>
    </message>
    <message>
        <source>Install a ready-made build that matches your PyTorch</source>
        <translation>Instalar una versión precompilada que coincida con tu PyTorch</translation>
    </message>
    <message>
        <source>Many projects offer one file for each combination of PyTorch, CUDA and Python.</source>
        <translation>Muchos proyectos ofrecen un archivo para cada combinación de PyTorch, CUDA y Python.</translation>
    </message>
    <message>
        <source>Run: python -c "import torch, sys; print(torch.__version__, sys.version)"</source>
        <translation>Ejecuta: python -c "import torch, sys; print(torch.__version__, sys.version)"</translation>
    </message>
    <message>
        <source>On the project's own release page, download the .whl file whose name has the same versions.</source>
        <translation>En la página de versiones (Releases) del propio proyecto, descarga el archivo .whl cuyo nombre tenga las mismas versiones.</translation>
    </message>
    <message>
        <source>Install it with: pip install --no-deps --force-reinstall FILE.whl</source>
        <translation>Instálalo con: pip install --no-deps --force-reinstall FILE.whl</translation>
    </message>
    <message>
        <source>Find the file that has taken the name</source>
        <translation>Encontrar el archivo que ocupa el nombre</translation>
    </message>
    <message>
        <source>Only one of the two can be loaded, so the other has to go or be renamed.</source>
        <translation>Solo se puede cargar uno de los dos, así que hay que quitar el otro o cambiarle el nombre.</translation>
    </message>
    <message>
        <source>If the error shows the path of a file of your own, rename that file.</source>
        <translation>Si el error muestra la ruta de un archivo tuyo, cámbiale el nombre.</translation>
    </message>
    <message>
        <source>If the path is in site-packages, uninstall that package, unless you need it.</source>
        <translation>Si la ruta está en site-packages, desinstala ese paquete, salvo que lo necesites.</translation>
    </message>
    <message>
        <source>In ComfyUI, update the node pack. If that does not help, disable other packs until it loads.</source>
        <translation>En ComfyUI, actualiza el paquete de nodos. Si no ayuda, desactiva otros paquetes de nodos hasta que cargue.</translation>
    </message>
    <message>
        <source>Find the other copy of the library</source>
        <translation>Encontrar la otra copia de la biblioteca</translation>
    </message>
    <message>
        <source>Torchwright can read the package and name the copy that gets loaded.</source>
        <translation>Torchwright puede leer el paquete e indicar qué copia se carga.</translation>
    </message>
    <message>
        <source>(the package's name)</source>
        <translation>(nombre del paquete)</translation>
    </message>
    <message>
        <source>Run: torchwright-cli inspect {package}</source>
        <translation>Ejecuta: torchwright-cli inspect {package}</translation>
    </message>
    <message>
        <source>If that copy belongs to another program, take its folder out of PATH (on Linux, out of LD_LIBRARY_PATH).</source>
        <translation>Si esa copia es de otro programa, quita su carpeta de PATH (en Linux, de LD_LIBRARY_PATH).</translation>
    </message>
    <message>
        <source>If it belongs to another Python package, update that package.</source>
        <translation>Si es de otro paquete de Python, actualiza ese paquete.</translation>
    </message>
    <message>
        <source>Install what the project lists</source>
        <translation>Instalar lo que indica el proyecto</translation>
    </message>
    <message>
        <source>A module and its package can have different names, so take the name from the project and do not guess it.</source>
        <translation>Un módulo y su paquete pueden llamarse distinto, así que toma el nombre del proyecto y no lo adivines.</translation>
    </message>
    <message>
        <source>Look for the package in the README or requirements.txt of the project or node pack.</source>
        <translation>Busca el paquete en el README o el requirements.txt del proyecto o del paquete de nodos.</translation>
    </message>
    <message>
        <source>First try the install with pip's --dry-run option, and stop if it would replace torch. Then install with your Python's pip.</source>
        <translation>Prueba primero la instalación con la opción --dry-run de pip y no sigas si fuera a reemplazar torch. Luego instala con el pip de tu Python.</translation>
    </message>
    <message>
        <source>Build again with graphics card support</source>
        <translation>Recompilar con soporte para tarjeta gráfica</translation>
    </message>
    <message>
        <source>Sets FORCE_CUDA=1 for this build, which many projects take as an order to include their CUDA code.</source>
        <translation>Define FORCE_CUDA=1 para esta compilación, lo que hace que muchos proyectos incluyan su código CUDA.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set FORCE_CUDA=1</source>
        <translation>En el Símbolo del sistema donde compilas, escribe: set FORCE_CUDA=1</translation>
    </message>
    <message>
        <source>Install the package again with: pip install --no-build-isolation --no-cache-dir --no-deps --force-reinstall .</source>
        <translation>Reinstala el paquete con: pip install --no-build-isolation --no-cache-dir --no-deps --force-reinstall .</translation>
    </message>
    <message>
        <source>Free some disk space</source>
        <translation>Liberar espacio en disco</translation>
    </message>
    <message>
        <source>A build needs several GB, also on the drive that holds the temporary folder.</source>
        <translation>Una compilación necesita varios GB, también en la unidad de la carpeta temporal.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip cache purge</source>
        <translation>Ejecuta tu Python con: -m pip cache purge</translation>
    </message>
    <message>
        <source>Clear old builds on Torchwright's storage page, and empty the Recycle Bin.</source>
        <translation>Borra compilaciones antiguas en la página Almacenamiento de Torchwright y vacía la Papelera de reciclaje.</translation>
    </message>
    <message>
        <source>Get a clean copy of the code</source>
        <translation>Obtener una copia limpia del código</translation>
    </message>
    <message>
        <source>Downloads the project again. You keep the old folder, with your own changes and commits.</source>
        <translation>Vuelve a descargar el proyecto. Conservas la carpeta anterior, con tus propios cambios y commits.</translation>
    </message>
    <message>
        <source>Your own changes to the code are not in the new copy.</source>
        <translation>Tus propios cambios en el código no están en la copia nueva.</translation>
    </message>
    <message>
        <source>To see the project's address, run in its folder: git remote get-url origin</source>
        <translation>Para ver la dirección del proyecto, ejecuta en su carpeta: git remote get-url origin</translation>
    </message>
    <message>
        <source>Close the program, and move the project's folder to a safe place.</source>
        <translation>Cierra el programa y mueve la carpeta del proyecto a un lugar seguro.</translation>
    </message>
    <message>
        <source>In the folder that held it, run this with the project's address in place of ADDRESS: git clone --recursive ADDRESS</source>
        <translation>En la carpeta que la contenía, ejecuta esto con la dirección del proyecto en lugar de ADDRESS: git clone --recursive ADDRESS</translation>
    </message>
    <message>
        <source>Give the new folder the old one's name. Copy over what you added, such as models, settings, node packs and the venv folder.</source>
        <translation>Ponle a la carpeta nueva el nombre de la anterior. Copia en ella lo que agregaste, como modelos, ajustes, paquetes de nodos y la carpeta venv.</translation>
    </message>
    <message>
        <source>Get the tools</source>
        <translation>Obtener las herramientas</translation>
    </message>
    <message>
        <source>Downloads what this build lacks, and nothing else. It needs no administrator rights.</source>
        <translation>Descarga lo que le falta a esta compilación, y nada más. No necesita permisos de administrador.</translation>
    </message>
    <message>
        <source>Install what is listed as missing, one after the other.</source>
        <translation>Instala, uno tras otro, lo que aparece como ausente.</translation>
    </message>
    <message>
        <source>Check your setup again.</source>
        <translation>Vuelve a revisar tu equipo.</translation>
    </message>
    <message>
        <source>Give pip the file's full path</source>
        <translation>Darle a pip la ruta completa del archivo</translation>
    </message>
    <message>
        <source>A file that you downloaded is probably in your Downloads folder.</source>
        <translation>Un archivo que descargaste probablemente esté en tu carpeta Descargas.</translation>
    </message>
    <message>
        <source>Find the file in Explorer. Hold Shift, right-click it and choose "Copy as path".</source>
        <translation>Busca el archivo en el Explorador. Mantén presionada Mayús, haz clic derecho en él y elige "Copiar como ruta de acceso".</translation>
    </message>
    <message>
        <source>Run the same command again, and paste that path in place of the name.</source>
        <translation>Ejecuta de nuevo el mismo comando y pega esa ruta en lugar del nombre.</translation>
    </message>
    <message>
        <source>Load PyTorch before other libraries</source>
        <translation>Cargar PyTorch antes que otras bibliotecas</translation>
    </message>
    <message>
        <source>Some packages find their libraries only after PyTorch is loaded. Others bring old copies that stop it from starting.</source>
        <translation>Algunos paquetes solo encuentran sus bibliotecas después de cargar PyTorch. Otros traen copias antiguas que le impiden iniciarse.</translation>
    </message>
    <message>
        <source>Open the Python file that you start.</source>
        <translation>Abre el archivo de Python que ejecutas.</translation>
    </message>
    <message>
        <source>Add "import torch" above all other imports, and save it.</source>
        <translation>Agrega "import torch" antes de todas las demás importaciones y guárdalo.</translation>
    </message>
    <message>
        <source>Change one include line in the source</source>
        <translation>Cambiar una línea include del código fuente</translation>
    </message>
    <message>
        <source>The .cu files rarely need the part of PyTorch that fails.</source>
        <translation>Los archivos .cu rara vez necesitan la parte de PyTorch que falla.</translation>
    </message>
    <message>
        <source>Open each .cu file that the log says failed, and the headers of the project that it includes.</source>
        <translation>Abre cada archivo .cu que falló según el registro, y los encabezados del proyecto que incluye.</translation>
    </message>
    <message>
        <source>Replace &lt;torch/extension.h&gt; with &lt;torch/all.h&gt;, unless the file contains PYBIND11_MODULE.</source>
        <translation>Reemplaza &lt;torch/extension.h&gt; por &lt;torch/all.h&gt;, salvo si el archivo contiene PYBIND11_MODULE.</translation>
    </message>
    <message>
        <source>Find out which file is missing</source>
        <translation>Averiguar qué archivo falta</translation>
    </message>
    <message>
        <source>Torchwright can read the package and name the file.</source>
        <translation>Torchwright puede leer el paquete e indicar el archivo.</translation>
    </message>
    <message>
        <source>Install Microsoft's Build Tools</source>
        <translation>Instalar las Build Tools de Microsoft</translation>
    </message>
    <message>
        <source>They hold the C++ compiler, and are free of charge.</source>
        <translation>Incluyen el compilador de C++ y son gratuitas.</translation>
    </message>
    <message>
        <source>Several GB</source>
        <translation>Varios GB</translation>
    </message>
    <message>
        <source>Download the Build Tools for Visual Studio 2022 from https://aka.ms/vs/17/release/vs_BuildTools.exe and start the file.</source>
        <translation>Descarga Build Tools para Visual Studio 2022 desde https://aka.ms/vs/17/release/vs_BuildTools.exe y abre el archivo.</translation>
    </message>
    <message>
        <source>Tick "Desktop development with C++" and install it.</source>
        <translation>Marca "Desarrollo para el escritorio con C++" e instálalo.</translation>
    </message>
    <message>
        <source>Add C++ to Visual Studio</source>
        <translation>Agregar C++ a Visual Studio</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add the C++ compiler and the Windows SDK.</source>
        <translation>Hace que el instalador de Microsoft agregue el compilador de C++ y el Windows SDK.</translation>
    </message>
    <message>
        <source>Only Microsoft's installer can remove it again.</source>
        <translation>Solo el instalador de Microsoft puede quitarlo después.</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" and click Modify.</source>
        <translation>Abre "Visual Studio Installer" y haz clic en Modificar.</translation>
    </message>
    <message>
        <source>Add NVIDIA's cuDNN library</source>
        <translation>Agregar la biblioteca cuDNN de NVIDIA</translation>
    </message>
    <message>
        <source>cuDNN is a separate download that this project needs beside the CUDA Toolkit.</source>
        <translation>cuDNN es una descarga aparte que este proyecto necesita además del toolkit de CUDA.</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15 minutos</translation>
    </message>
    <message>
        <source>Download the cuDNN archive for your CUDA version from developer.nvidia.com/cudnn and unpack it.</source>
        <translation>Descarga el archivo de cuDNN para tu versión de CUDA desde developer.nvidia.com/cudnn y descomprímelo.</translation>
    </message>
    <message>
        <source>Copy the contents of its bin, include and lib folders into the same folders of the CUDA Toolkit.</source>
        <translation>Copia el contenido de sus carpetas bin, include y lib a las mismas carpetas del toolkit de CUDA.</translation>
    </message>
    <message>
        <source>Add English to Visual Studio</source>
        <translation>Agregar el inglés a Visual Studio</translation>
    </message>
    <message>
        <source>The compiler can only speak English when its English language pack is installed.</source>
        <translation>El compilador solo habla inglés si tiene instalado su paquete de idioma inglés.</translation>
    </message>
    <message>
        <source>Open the Visual Studio Installer and choose Modify.</source>
        <translation>Abre Visual Studio Installer y elige Modificar.</translation>
    </message>
    <message>
        <source>Under Language packs, tick English and choose Modify.</source>
        <translation>En Paquetes de idioma, marca Inglés y elige Modificar.</translation>
    </message>
    <message>
        <source>Install FFmpeg's libraries</source>
        <translation>Instalar las bibliotecas de FFmpeg</translation>
    </message>
    <message>
        <source>The program ffmpeg.exe alone is not enough.</source>
        <translation>El programa ffmpeg.exe por sí solo no basta.</translation>
    </message>
    <message>
        <source>On Windows, get a build with "shared" in its name, in a version that the package supports, through https://ffmpeg.org/download.html</source>
        <translation>En Windows, descarga una compilación con "shared" en el nombre, en una versión que el paquete admita, desde https://ffmpeg.org/download.html</translation>
    </message>
    <message>
        <source>Copy the DLL files of its bin folder next to your python.exe.</source>
        <translation>Copia los archivos DLL de su carpeta bin junto a tu python.exe.</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install ffmpeg</source>
        <translation>En Ubuntu o Debian, ejecuta: sudo apt install ffmpeg</translation>
    </message>
    <message>
        <source>Install the version of {name} that the program expects</source>
        <translation>Instalar la versión de {name} que espera el programa</translation>
    </message>
    <message>
        <source>Programs usually name the versions that they were tested with.</source>
        <translation>Los programas suelen indicar las versiones con las que se probaron.</translation>
    </message>
    <message>
        <source>Other packages may need the present version.</source>
        <translation>Puede que otros paquetes necesiten la versión actual.</translation>
    </message>
    <message>
        <source>the package</source>
        <translation>el paquete</translation>
    </message>
    <message>
        <source>(a version that works)</source>
        <translation>(una versión que funcione)</translation>
    </message>
    <message>
        <source>Take the version from the error message, or else from the project's requirements.txt.</source>
        <translation>Toma la versión del mensaje de error o, si no aparece, del requirements.txt del proyecto.</translation>
    </message>
    <message>
        <source>With pip install --no-deps, install {package} in version {version}.</source>
        <translation>Con pip install --no-deps, instala {package} en la versión {version}.</translation>
    </message>
    <message>
        <source>Install the C++ compiler</source>
        <translation>Instalar el compilador de C++</translation>
    </message>
    <message>
        <source>Installs gcc and g++ with your system's package manager.</source>
        <translation>Instala gcc y g++ con el administrador de paquetes de tu sistema.</translation>
    </message>
    <message>
        <source>About 250 MB</source>
        <translation>Unos 250 MB</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install build-essential</source>
        <translation>En Ubuntu o Debian, ejecuta: sudo apt install build-essential</translation>
    </message>
    <message>
        <source>On Fedora, run: sudo dnf install gcc-c++</source>
        <translation>En Fedora, ejecuta: sudo dnf install gcc-c++</translation>
    </message>
    <message>
        <source>Install the missing helper yourself</source>
        <translation>Instalar por tu cuenta el componente que falta</translation>
    </message>
    <message>
        <source>Adds the package or program that the error names.</source>
        <translation>Agrega el paquete o programa que indica el error.</translation>
    </message>
    <message>
        <source>For a Python package, look up its exact name in the project's README or requirements.txt and install it with pip.</source>
        <translation>Si es un paquete de Python, busca su nombre exacto en el README o el requirements.txt del proyecto e instálalo con pip.</translation>
    </message>
    <message>
        <source>For a program, use its makers' installer: git-scm.com for Git, cmake.org for CMake, rustup.rs for Rust, swig.org for SWIG.</source>
        <translation>Si es un programa, usa el instalador de sus autores: git-scm.com para Git, cmake.org para CMake, rustup.rs para Rust, swig.org para SWIG.</translation>
    </message>
    <message>
        <source>Close and reopen Torchwright or the command window, and build again.</source>
        <translation>Cierra y abre de nuevo Torchwright o la ventana de comandos, y vuelve a compilar.</translation>
    </message>
    <message>
        <source>Use Python {needed} or newer</source>
        <translation>Usar Python {needed} o posterior</translation>
    </message>
    <message>
        <source>Several Pythons can be installed side by side. The one that you have stays as it is.</source>
        <translation>Se pueden instalar varios Python a la vez. El que tienes sigue igual.</translation>
    </message>
    <message>
        <source>Install that Python from python.org, beside the one you have, and make a new environment with it: python -m venv venv</source>
        <translation>Instala ese Python desde python.org, junto al que tienes, y crea con él un entorno nuevo: python -m venv venv</translation>
    </message>
    <message>
        <source>Install the project in that environment.</source>
        <translation>Instala el proyecto en ese entorno.</translation>
    </message>
    <message>
        <source>Add a newer MSVC toolset</source>
        <translation>Agregar un conjunto de herramientas MSVC más nuevo</translation>
    </message>
    <message>
        <source>Has Microsoft's installer update Visual Studio and its toolset.</source>
        <translation>Hace que el instalador de Microsoft actualice Visual Studio y su conjunto de herramientas.</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" and click Update.</source>
        <translation>Abre "Visual Studio Installer" y haz clic en Actualizar.</translation>
    </message>
    <message>
        <source>If it is older than Visual Studio 2022, install the Build Tools for Visual Studio 2022 beside it.</source>
        <translation>Si es anterior a Visual Studio 2022, instala además Build Tools para Visual Studio 2022.</translation>
    </message>
    <message>
        <source>Install ninja</source>
        <translation>Instalar ninja</translation>
    </message>
    <message>
        <source>Adds the build tool that torch uses to this Python.</source>
        <translation>Agrega a este Python la herramienta de compilación que usa torch.</translation>
    </message>
    <message>
        <source>Under 1 MB</source>
        <translation>Menos de 1 MB</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install ninja</source>
        <translation>Ejecuta tu Python con: -m pip install ninja</translation>
    </message>
    <message>
        <source>Add an older MSVC toolset</source>
        <translation>Agregar un conjunto de herramientas MSVC más antiguo</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add a toolset that your CUDA toolkit accepts. The present one stays.</source>
        <translation>Hace que el instalador de Microsoft agregue un conjunto de herramientas que tu toolkit de CUDA acepte. El actual se conserva.</translation>
    </message>
    <message>
        <source>(a version that fits)</source>
        <translation>(una versión compatible)</translation>
    </message>
    <message>
        <source>Under "Individual components", tick the MSVC x64/x86 build tools {toolset} and install them.</source>
        <translation>En "Componentes individuales", marca las herramientas de compilación MSVC x64/x86 {toolset} e instálalas.</translation>
    </message>
    <message>
        <source>Install {package}</source>
        <translation>Instalar {package}</translation>
    </message>
    <message>
        <source>Adds it to this Python. Packages that are already there stay as they are.</source>
        <translation>Lo agrega a este Python. Los paquetes que ya están siguen igual.</translation>
    </message>
    <message>
        <source>Check the name: a package can run any code.</source>
        <translation>Revisa el nombre: un paquete puede ejecutar cualquier código.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps {package}</source>
        <translation>Ejecuta tu Python con: -m pip install --no-deps {package}</translation>
    </message>
    <message>
        <source>Install a private CMake</source>
        <translation>Instalar un CMake privado</translation>
    </message>
    <message>
        <source>Downloads this build tool into Torchwright's own folder. Your Python stays as it is.</source>
        <translation>Descarga esta herramienta de compilación en la carpeta propia de Torchwright. Tu Python queda como está.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install cmake</source>
        <translation>Ejecuta tu Python con: -m pip install cmake</translation>
    </message>
    <message>
        <source>Install a private CUDA toolkit</source>
        <translation>Instalar un toolkit de CUDA privado</translation>
    </message>
    <message>
        <source>Downloads the parts of NVIDIA's toolkit that a build needs into Torchwright's own folder. Nothing else on the machine changes.</source>
        <translation>Descarga en la carpeta de Torchwright las partes del toolkit de NVIDIA necesarias para compilar. No cambia nada más en el equipo.</translation>
    </message>
    <message>
        <source>About 1 GB to download</source>
        <translation>Descarga de aprox. 1 GB</translation>
    </message>
    <message>
        <source>(the version of your torch)</source>
        <translation>(la versión de tu torch)</translation>
    </message>
    <message>
        <source>Download CUDA {cudaVersion} from https://developer.nvidia.com/cuda-toolkit-archive</source>
        <translation>Descarga CUDA {cudaVersion} desde https://developer.nvidia.com/cuda-toolkit-archive</translation>
    </message>
    <message>
        <source>Install it, leaving out the driver.</source>
        <translation>Instálalo sin el controlador.</translation>
    </message>
    <message>
        <source>Install a private C++ compiler</source>
        <translation>Instalar un compilador de C++ privado</translation>
    </message>
    <message>
        <source>Downloads Microsoft's compiler and a Windows SDK into Torchwright's own folder. It needs no administrator rights, and Visual Studio stays as it is.</source>
        <translation>Descarga el compilador de Microsoft y un Windows SDK en la carpeta propia de Torchwright. No necesita permisos de administrador, y Visual Studio queda como está.</translation>
    </message>
    <message>
        <source>Install a private ninja</source>
        <translation>Instalar un ninja privado</translation>
    </message>
    <message>
        <source>Install {program} and put it on PATH</source>
        <translation>Instalar {program} y agregarlo a PATH</translation>
    </message>
    <message>
        <source>It is a program of its own, so pip does not install it.</source>
        <translation>Es un programa independiente, así que pip no lo instala.</translation>
    </message>
    <message>
        <source>the program</source>
        <translation>el programa</translation>
    </message>
    <message>
        <source>Install it from its makers' site. For FFmpeg, that is ffmpeg.org.</source>
        <translation>Instálalo desde el sitio de sus creadores. Para FFmpeg, es ffmpeg.org.</translation>
    </message>
    <message>
        <source>Add the folder that holds the program to PATH.</source>
        <translation>Agrega a PATH la carpeta que contiene el programa.</translation>
    </message>
    <message>
        <source>Close the command window and your program, and start them again.</source>
        <translation>Cierra la ventana de comandos y tu programa, y vuelve a iniciarlos.</translation>
    </message>
    <message>
        <source>On Linux, install Python's development files</source>
        <translation>En Linux, instalar los archivos de desarrollo de Python</translation>
    </message>
    <message>
        <source>Installs Python's headers with your system's package manager.</source>
        <translation>Instala los encabezados de Python con el administrador de paquetes de tu sistema.</translation>
    </message>
    <message>
        <source>On Ubuntu or Debian, run: sudo apt install python3-dev (for another Python, name its version, as in python3.12-dev)</source>
        <translation>En Ubuntu o Debian, ejecuta: sudo apt install python3-dev (para otro Python, indica su versión, como python3.12-dev)</translation>
    </message>
    <message>
        <source>On Fedora, run: sudo dnf install python3-devel</source>
        <translation>En Fedora, ejecuta: sudo dnf install python3-devel</translation>
    </message>
    <message>
        <source>Install the missing packages</source>
        <translation>Instalar los paquetes que faltan</translation>
    </message>
    <message>
        <source>Adds all that the project asks for and this Python lacks, in one change. Your torch stays as it is.</source>
        <translation>Agrega, en un solo cambio, todo lo que el proyecto pide y le falta a este Python. Tu torch sigue igual.</translation>
    </message>
    <message>
        <source>Where an installed package is replaced, others may need its present version.</source>
        <translation>Si se reemplaza un paquete instalado, puede que otros necesiten su versión actual.</translation>
    </message>
    <message>
        <source>Install them with your Python's pip. Try it with --dry-run first, and stop if it would replace torch.</source>
        <translation>Instálalos con el pip de tu Python. Prueba primero con --dry-run y no sigas si fuera a reemplazar torch.</translation>
    </message>
    <message>
        <source>Install setuptools</source>
        <translation>Instalar setuptools</translation>
    </message>
    <message>
        <source>Adds a setuptools that works with your torch to this Python.</source>
        <translation>Agrega a este Python un setuptools que funcione con tu torch.</translation>
    </message>
    <message>
        <source>About 1 MB</source>
        <translation>Aprox. 1 MB</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install "setuptools&lt;82" wheel</source>
        <translation>Ejecuta tu Python con: -m pip install "setuptools&lt;82" wheel</translation>
    </message>
    <message>
        <source>Install the missing system library</source>
        <translation>Instalar la biblioteca del sistema que falta</translation>
    </message>
    <message>
        <source>It comes from your system's package manager, not from pip.</source>
        <translation>Viene del gestor de paquetes de tu sistema, no de pip.</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>el archivo</translation>
    </message>
    <message>
        <source>Search https://packages.ubuntu.com for the package that contains {library}. For libGL.so.1 it is libgl1.</source>
        <translation>Busca en https://packages.ubuntu.com el paquete que contiene {library}. Para libGL.so.1 es libgl1.</translation>
    </message>
    <message>
        <source>Run this with that package's name in place of NAME: sudo apt install NAME</source>
        <translation>Ejecuta esto con el nombre de ese paquete en lugar de NAME: sudo apt install NAME</translation>
    </message>
    <message>
        <source>Install triton-windows</source>
        <translation>Instalar triton-windows</translation>
    </message>
    <message>
        <source>Adds the Windows build of Triton that matches your torch.</source>
        <translation>Agrega la versión de Triton para Windows que coincide con tu torch.</translation>
    </message>
    <message>
        <source>About 50 MB</source>
        <translation>Unos 50 MB</translation>
    </message>
    <message>
        <source>Look up the version for your torch at https://github.com/woct0rdho/triton-windows</source>
        <translation>Busca la versión para tu torch en https://github.com/woct0rdho/triton-windows</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps triton-windows==VERSION</source>
        <translation>Ejecuta tu Python con: -m pip install --no-deps triton-windows==VERSION</translation>
    </message>
    <message>
        <source>Update Microsoft's Visual C++ runtime</source>
        <translation>Actualizar el runtime de Visual C++ de Microsoft</translation>
    </message>
    <message>
        <source>Installs the current version of the libraries that PyTorch needs from Microsoft.</source>
        <translation>Instala la versión actual de las bibliotecas de Microsoft que necesita PyTorch.</translation>
    </message>
    <message>
        <source>About 25 MB</source>
        <translation>Unos 25 MB</translation>
    </message>
    <message>
        <source>Download https://aka.ms/vs/17/release/vc_redist.x64.exe from Microsoft.</source>
        <translation>Descarga https://aka.ms/vs/17/release/vc_redist.x64.exe de Microsoft.</translation>
    </message>
    <message>
        <source>Run it and choose Install, or Repair if that is offered.</source>
        <translation>Ejecútalo y elige Instalar, o Reparar si aparece esa opción.</translation>
    </message>
    <message>
        <source>Add the Windows SDK</source>
        <translation>Agregar el Windows SDK</translation>
    </message>
    <message>
        <source>Has Microsoft's installer add Windows' own headers and libraries.</source>
        <translation>Hace que el instalador de Microsoft agregue los encabezados y las bibliotecas de Windows.</translation>
    </message>
    <message>
        <source>Under "Individual components", tick a Windows 11 SDK and install it.</source>
        <translation>En "Componentes individuales", marca un SDK de Windows 11 e instálalo.</translation>
    </message>
    <message>
        <source>Keep only one OpenCV</source>
        <translation>Conservar un solo OpenCV</translation>
    </message>
    <message>
        <source>OpenCV comes as four packages that overwrite each other. The contrib one holds everything.</source>
        <translation>OpenCV viene en cuatro paquetes que se sobrescriben entre sí. El de contrib lo incluye todo.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless</source>
        <translation>Ejecuta tu Python con: -m pip uninstall opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --no-deps opencv-contrib-python</source>
        <translation>Ejecuta tu Python con: -m pip install --no-deps opencv-contrib-python</translation>
    </message>
    <message>
        <source>Keep one copy of the OpenMP library</source>
        <translation>Conservar una sola copia de la biblioteca OpenMP</translation>
    </message>
    <message>
        <source>Renames the other copies, so you can take it back.</source>
        <translation>Cambia el nombre de las otras copias, así que puedes deshacerlo.</translation>
    </message>
    <message>
        <source>libiomp5md.dll</source>
        <translation>libiomp5md.dll</translation>
    </message>
    <message>
        <source>Search your Python's folder for {library}.</source>
        <translation>Busca {library} en la carpeta de tu Python.</translation>
    </message>
    <message>
        <source>Leave the copy in torch\lib as it is, and add .old to the name of each other copy.</source>
        <translation>Deja como está la copia de torch\lib y agrega .old al nombre de cada una de las demás.</translation>
    </message>
    <message>
        <source>If the program then does not start, give them their names back.</source>
        <translation>Si después el programa no se inicia, devuélveles sus nombres.</translation>
    </message>
    <message>
        <source>Let pip choose one of the versions</source>
        <translation>Dejar que pip elija una de las versiones</translation>
    </message>
    <message>
        <source>If one package no longer needs an exact version, the rest often fit.</source>
        <translation>Si un paquete deja de necesitar una versión exacta, los demás suelen encajar.</translation>
    </message>
    <message>
        <source>The project was not tested with the version that pip then chooses.</source>
        <translation>El proyecto no se probó con la versión que pip elija entonces.</translation>
    </message>
    <message>
        <source>Find the package that the message names twice, with different versions.</source>
        <translation>Busca el paquete que el mensaje nombra dos veces, con versiones distintas.</translation>
    </message>
    <message>
        <source>In requirements.txt, or in your command, remove the version after that package's name. Leave torch's as it is.</source>
        <translation>En requirements.txt, o en tu comando, quita la versión que sigue al nombre de ese paquete. Deja la de torch como está.</translation>
    </message>
    <message>
        <source>Install torch, torchvision and torchaudio together</source>
        <translation>Instalar juntos torch, torchvision y torchaudio</translation>
    </message>
    <message>
        <source>These three work only as a set from the same release and the same source.</source>
        <translation>Los tres solo funcionan como conjunto, del mismo lanzamiento y el mismo origen.</translation>
    </message>
    <message>
        <source>If the PyTorch version changes, other compiled packages need rebuilding.</source>
        <translation>Si cambia la versión de PyTorch, habrá que recompilar otros paquetes compilados.</translation>
    </message>
    <message>
        <source>Run "pip list" and note your versions of torch, torchvision and torchaudio.</source>
        <translation>Ejecuta "pip list" y anota tus versiones de torch, torchvision y torchaudio.</translation>
    </message>
    <message>
        <source>Open https://pytorch.org/get-started/previous-versions/ and find your torch and CUDA version.</source>
        <translation>Abre https://pytorch.org/get-started/previous-versions/ y busca tu versión de torch y CUDA.</translation>
    </message>
    <message>
        <source>Run the command shown there with this environment's Python.</source>
        <translation>Ejecuta el comando que aparece ahí con el Python de este entorno.</translation>
    </message>
    <message>
        <source>Take the lines that start with # out of the macro</source>
        <translation>Sacar de la macro las líneas que empiezan por #</translation>
    </message>
    <message>
        <source>Microsoft's compiler allows no such line between the brackets of a macro. The error names the file and the line.</source>
        <translation>El compilador de Microsoft no admite esas líneas entre los paréntesis de una macro. El error indica el archivo y la línea.</translation>
    </message>
    <message>
        <source>Find the lines that start with # before the macro's closing bracket. Delete a #pragma. Of an #if, keep only the code for NVIDIA cards and Windows.</source>
        <translation>Busque las líneas que empiezan por # antes del paréntesis de cierre de la macro. Borre los #pragma. De un #if, conserve solo el código para tarjetas NVIDIA y Windows.</translation>
    </message>
    <message>
        <source>Move the other copy out of the way</source>
        <translation>Mover la otra copia a otro lugar</translation>
    </message>
    <message>
        <source>That file is not one of this package's. It may be your own work or another package's, so Torchwright leaves it alone.</source>
        <translation>Ese archivo no es de este paquete. Puede ser trabajo tuyo o de otro paquete, así que Torchwright no lo toca.</translation>
    </message>
    <message>
        <source>If the file is in site-packages, move it somewhere else. If its name is __init__.py, move its whole folder.</source>
        <translation>Si el archivo está en site-packages, muévelo a otro lugar. Si se llama __init__.py, mueve toda su carpeta.</translation>
    </message>
    <message>
        <source>If it is in a folder of your own, remove the line that names that folder from the .pth files in site-packages.</source>
        <translation>Si está en una carpeta tuya, quita de los archivos .pth de site-packages la línea que menciona esa carpeta.</translation>
    </message>
    <message>
        <source>Name the Visual Studio that you have</source>
        <translation>Indicar el Visual Studio que tienes</translation>
    </message>
    <message>
        <source>The old name is in your command, in a script or in a variable.</source>
        <translation>El nombre antiguo está en tu comando, en un script o en una variable.</translation>
    </message>
    <message>
        <source>Find the old name. It comes after -G in the cmake command, in CMAKE_ARGS or in the build script, or is in the variable CMAKE_GENERATOR.</source>
        <translation>Busca el nombre antiguo. Va después de -G en el comando cmake, en CMAKE_ARGS o en el script de compilación, o está en la variable CMAKE_GENERATOR.</translation>
    </message>
    <message>
        <source>Replace it with the name of yours: "Visual Studio 16 2019", "Visual Studio 17 2022" or "Visual Studio 18 2026". The last needs CMake 4.2 or newer.</source>
        <translation>Reemplázalo por el nombre de tu versión: "Visual Studio 16 2019", "Visual Studio 17 2022" o "Visual Studio 18 2026". La última necesita CMake 4.2 o posterior.</translation>
    </message>
    <message>
        <source>If you are not sure which you have, remove -G with its name, and the variable CMAKE_GENERATOR. CMake then chooses by itself.</source>
        <translation>Si no sabes cuál tienes, quita -G con su nombre y la variable CMAKE_GENERATOR. Así CMake elige por sí solo.</translation>
    </message>
    <message>
        <source>Create a second environment</source>
        <translation>Crear un segundo entorno</translation>
    </message>
    <message>
        <source>Sets up a new Python environment with a torch that fits, beside the present one, which stays as it is.</source>
        <translation>Prepara un entorno de Python nuevo con un torch compatible, junto al actual, que sigue igual.</translation>
    </message>
    <message>
        <source>About 3 GB to download</source>
        <translation>Descarga de unos 3 GB</translation>
    </message>
    <message>
        <source>Your application's other packages must be installed there too.</source>
        <translation>También hay que instalar ahí los demás paquetes de tu aplicación.</translation>
    </message>
    <message>
        <source>(a CUDA build that fits)</source>
        <translation>(una versión CUDA compatible)</translation>
    </message>
    <message>
        <source>Run your Python with: -m venv, followed by a new folder.</source>
        <translation>Ejecuta tu Python con: -m venv, seguido de una carpeta nueva.</translation>
    </message>
    <message>
        <source>Take the command for torch {version} from https://pytorch.org/get-started/previous-versions/ and run it with the new folder's Python.</source>
        <translation>Copia el comando para torch {version} de https://pytorch.org/get-started/previous-versions/ y ejecútalo con el Python de la carpeta nueva.</translation>
    </message>
    <message>
        <source>Patch torch's allocator header</source>
        <translation>Parchear el encabezado del asignador de torch</translation>
    </message>
    <message>
        <source>Renames the parameter "small", as newer versions of torch do. It helps every later build.</source>
        <translation>Cambia el nombre del parámetro "small", como en versiones más nuevas de torch. Ayuda en todas las compilaciones posteriores.</translation>
    </message>
    <message>
        <source>An update of torch removes the patch.</source>
        <translation>Actualizar torch elimina el parche.</translation>
    </message>
    <message>
        <source>Open torch\include\c10\cuda\CUDACachingAllocator.h.</source>
        <translation>Abre torch\include\c10\cuda\CUDACachingAllocator.h.</translation>
    </message>
    <message>
        <source>Keep a copy of the file.</source>
        <translation>Guarda una copia del archivo.</translation>
    </message>
    <message>
        <source>In StreamSegmentSize, rename small to small_ in both places.</source>
        <translation>En StreamSegmentSize, cambia small por small_ en los dos lugares.</translation>
    </message>
    <message>
        <source>Patch torch's autograd header</source>
        <translation>Parchear el encabezado de autograd de torch</translation>
    </message>
    <message>
        <source>Makes the header always skip the code that nvcc cannot compile on Windows. It helps every later build.</source>
        <translation>Hace que el encabezado omita siempre el código que nvcc no puede compilar en Windows. Ayuda en todas las compilaciones posteriores.</translation>
    </message>
    <message>
        <source>Open torch\include\torch\csrc\dynamo\compiled_autograd.h.</source>
        <translation>Abre torch\include\torch\csrc\dynamo\compiled_autograd.h.</translation>
    </message>
    <message>
        <source>In packed_type(), shorten the #if line to: #if defined(_WIN32)</source>
        <translation>En packed_type(), acorta la línea #if a: #if defined(_WIN32)</translation>
    </message>
    <message>
        <source>Let torch choose the C++ standard</source>
        <translation>Dejar que torch elija el estándar de C++</translation>
    </message>
    <message>
        <source>Removes the project's older C++ standard from a copy of its source.</source>
        <translation>Quita el estándar antiguo de C++ del proyecto en una copia de su código fuente.</translation>
    </message>
    <message>
        <source>An automatic edit can miss a place, or change one too many.</source>
        <translation>Una edición automática puede saltarse un lugar o cambiar uno de más.</translation>
    </message>
    <message>
        <source>In setup.py, remove flags such as -std=c++14 and /std:c++17.</source>
        <translation>En setup.py, quita opciones como -std=c++14 y /std:c++17.</translation>
    </message>
    <message>
        <source>Remove GCC's warning flags</source>
        <translation>Quitar las opciones de advertencia de GCC</translation>
    </message>
    <message>
        <source>Removes flags that MSVC rejects from a copy of the source.</source>
        <translation>Quita las opciones que MSVC rechaza, en una copia del código fuente.</translation>
    </message>
    <message>
        <source>In setup.py, remove flags such as -Wno-sign-compare and -Wextra.</source>
        <translation>En setup.py, quita opciones como -Wno-sign-compare y -Wextra.</translation>
    </message>
    <message>
        <source>Replace long with int64_t</source>
        <translation>Reemplazar long por int64_t</translation>
    </message>
    <message>
        <source>Makes the integers 64 bits wide in a copy of the source, as they are on Linux.</source>
        <translation>Hace que los enteros sean de 64 bits, como en Linux, en una copia del código fuente.</translation>
    </message>
    <message>
        <source>In the C++ and CUDA files, replace the type long with int64_t.</source>
        <translation>En los archivos de C++ y CUDA, reemplaza el tipo long por int64_t.</translation>
    </message>
    <message>
        <source>Pass MSVC's flags through nvcc</source>
        <translation>Pasar las opciones de MSVC a través de nvcc</translation>
    </message>
    <message>
        <source>Marks them with -Xcompiler in a copy of the source, so that nvcc does not take them for files.</source>
        <translation>Las marca con -Xcompiler en una copia del código fuente, para que nvcc no las confunda con archivos.</translation>
    </message>
    <message>
        <source>In setup.py's nvcc flags, write -Xcompiler=/flag for each /flag.</source>
        <translation>En las opciones de nvcc de setup.py, escribe -Xcompiler=/flag por cada /flag.</translation>
    </message>
    <message>
        <source>Remove the option that breaks at a space</source>
        <translation>Quitar la opción que falla con un espacio</translation>
    </message>
    <message>
        <source>Removes /pathmap from a copy of the source. The package works the same without it.</source>
        <translation>Quita /pathmap en una copia del código fuente. El paquete funciona igual sin esa opción.</translation>
    </message>
    <message>
        <source>In setup.py, remove each option that begins with /pathmap.</source>
        <translation>En setup.py, quita cada opción que empiece por /pathmap.</translation>
    </message>
    <message>
        <source>Replace Linux-only spellings</source>
        <translation>Reemplazar la sintaxis exclusiva de Linux</translation>
    </message>
    <message>
        <source>Rewrites what only GCC accepts, in a copy of the source.</source>
        <translation>Reescribe lo que solo GCC acepta, en una copia del código fuente.</translation>
    </message>
    <message>
        <source>Replace uint with unsigned, __asm__ __volatile__ with asm volatile, and the words and, or, not with &amp;&amp;, ||, !.</source>
        <translation>Reemplaza uint por unsigned, __asm__ __volatile__ por asm volatile, y las palabras and, or, not por &amp;&amp;, ||, !.</translation>
    </message>
    <message>
        <source>Use CUDA's current names</source>
        <translation>Usar los nombres actuales de CUDA</translation>
    </message>
    <message>
        <source>Replaces names that CUDA has removed, in a copy of the source.</source>
        <translation>Reemplaza, en una copia del código fuente, los nombres que CUDA eliminó.</translation>
    </message>
    <message>
        <source>Replace cub::Max with cuda::maximum&lt;&gt;, cub::Min with cuda::minimum&lt;&gt; and cub::Sum with cuda::std::plus&lt;&gt;.</source>
        <translation>Reemplaza cub::Max por cuda::maximum&lt;&gt;, cub::Min por cuda::minimum&lt;&gt; y cub::Sum por cuda::std::plus&lt;&gt;.</translation>
    </message>
    <message>
        <source>Use torch's current names</source>
        <translation>Usar los nombres actuales de torch</translation>
    </message>
    <message>
        <source>Replaces names that torch has removed, in a copy of the source.</source>
        <translation>Reemplaza los nombres que torch eliminó, en una copia del código fuente.</translation>
    </message>
    <message>
        <source>Replace AT_CHECK with TORCH_CHECK, and .type() with .scalar_type() inside AT_DISPATCH.</source>
        <translation>Reemplaza AT_CHECK por TORCH_CHECK, y .type() por .scalar_type() dentro de AT_DISPATCH.</translation>
    </message>
    <message>
        <source>Make switch constants static</source>
        <translation>Hacer static las constantes de switch</translation>
    </message>
    <message>
        <source>Changes constexpr to static constexpr in the macros of a copy of the source.</source>
        <translation>Cambia constexpr por static constexpr en las macros de una copia del código fuente.</translation>
    </message>
    <message>
        <source>In the switch macros (often static_switch.h), replace constexpr with static constexpr.</source>
        <translation>En las macros de switch (a menudo static_switch.h), reemplaza constexpr por static constexpr.</translation>
    </message>
    <message>
        <source>Let the project build with Ninja</source>
        <translation>Dejar que el proyecto compile con Ninja</translation>
    </message>
    <message>
        <source>Switches Ninja on in a copy of the source, so that NVIDIA's compiler gets the CUDA files.</source>
        <translation>Activa Ninja en una copia del código fuente, para que el compilador de NVIDIA reciba los archivos CUDA.</translation>
    </message>
    <message>
        <source>In setup.py, change use_ninja=False to use_ninja=True.</source>
        <translation>En setup.py, cambia use_ninja=False por use_ninja=True.</translation>
    </message>
    <message>
        <source>Install a build for older processors</source>
        <translation>Instalar una compilación para procesadores más antiguos</translation>
    </message>
    <message>
        <source>Many projects offer one, or had one in an earlier version.</source>
        <translation>Muchos proyectos ofrecen una, o la tenían en una versión anterior.</translation>
    </message>
    <message>
        <source>On the project's release page, look for a file with "basic" or "noavx" in its name, or take an older version.</source>
        <translation>En la página de versiones del proyecto, busca un archivo con "basic" o "noavx" en el nombre, o elige una versión más antigua.</translation>
    </message>
    <message>
        <source>With that file's full path in place of FILE, run your Python with: -m pip install --no-deps --force-reinstall "FILE"</source>
        <translation>Con la ruta completa de ese archivo en lugar de FILE, ejecuta tu Python con: -m pip install --no-deps --force-reinstall "FILE"</translation>
    </message>
    <message>
        <source>Download the wheel that fits your Python</source>
        <translation>Descargar el wheel compatible con tu Python</translation>
    </message>
    <message>
        <source>Finds out which Python you have, so that you can pick the right file.</source>
        <translation>Averigua qué Python tienes, para que puedas elegir el archivo correcto.</translation>
    </message>
    <message>
        <source>Run: python --version (in a portable program, use the python.exe in its own folder)</source>
        <translation>Ejecuta: python --version (en un programa portátil, usa el python.exe de su propia carpeta)</translation>
    </message>
    <message>
        <source>Download the wheel whose name has that version, such as cp312 for Python 3.12, and win_amd64 for Windows. Keep its name.</source>
        <translation>Descarga el wheel cuyo nombre tenga esa versión, como cp312 para Python 3.12, y win_amd64 para Windows. No le cambies el nombre.</translation>
    </message>
    <message>
        <source>Install it with that same Python: python -m pip install FILE</source>
        <translation>Instálalo con ese mismo Python: python -m pip install FILE</translation>
    </message>
    <message>
        <source>Go back to an older MKL</source>
        <translation>Volver a un MKL más antiguo</translation>
    </message>
    <message>
        <source>conda's PyTorch needs a function that Intel's MKL library dropped in version 2024.1.</source>
        <translation>El PyTorch de conda necesita una función que la biblioteca MKL de Intel eliminó en la versión 2024.1.</translation>
    </message>
    <message>
        <source>Run: conda install mkl=2024.0</source>
        <translation>Ejecuta: conda install mkl=2024.0</translation>
    </message>
    <message>
        <source>Install {package} {version}</source>
        <translation>Instalar {package} {version}</translation>
    </message>
    <message>
        <source>Replaces that one package with a version that works. The old one is kept for undo.</source>
        <translation>Reemplaza solo ese paquete por una versión que funcione. La anterior se guarda para poder deshacerlo.</translation>
    </message>
    <message>
        <source>Install {packages}</source>
        <translation>Instalar {packages}</translation>
    </message>
    <message>
        <source>These versions work only together, so they are replaced in one change. The old ones are kept for undo.</source>
        <translation>Estas versiones solo funcionan juntas, así que se reemplazan en un solo cambio. Las anteriores se guardan para poder deshacerlo.</translation>
    </message>
    <message>
        <source>Read the source files as UTF-8</source>
        <translation>Leer los archivos fuente como UTF-8</translation>
    </message>
    <message>
        <source>Adds the compiler setting /utf-8 for this build.</source>
        <translation>Agrega la opción del compilador /utf-8 para esta compilación.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/utf-8</source>
        <translation>En el Símbolo del sistema donde compilas, escribe: set CL=/utf-8</translation>
    </message>
    <message>
        <source>Compile fewer files at a time</source>
        <translation>Compilar menos archivos a la vez</translation>
    </message>
    <message>
        <source>Halves the number of compilers that run at once, so that they need less memory.</source>
        <translation>Reduce a la mitad los compiladores que se ejecutan a la vez, para que usen menos memoria.</translation>
    </message>
    <message>
        <source>One more build, and a slower one</source>
        <translation>Una compilación más, y más lenta</translation>
    </message>
    <message>
        <source>Run: set MAX_JOBS=1</source>
        <translation>Ejecuta: set MAX_JOBS=1</translation>
    </message>
    <message>
        <source>Run: set CMAKE_BUILD_PARALLEL_LEVEL=1</source>
        <translation>Ejecuta: set CMAKE_BUILD_PARALLEL_LEVEL=1</translation>
    </message>
    <message>
        <source>Remove the package completely and install it again</source>
        <translation>Quitar el paquete por completo y volver a instalarlo</translation>
    </message>
    <message>
        <source>Leftover files survive an ordinary reinstall, so they must go first.</source>
        <translation>Los archivos sobrantes sobreviven a una reinstalación normal, así que hay que quitarlos primero.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall {name}</source>
        <translation>Ejecuta tu Python con: -m pip uninstall {name}</translation>
    </message>
    <message>
        <source>In site-packages, move away what is left of it: its folder, its .dist-info folders, and folders that begin with ~.</source>
        <translation>Mueve fuera de site-packages lo que quede de él: su carpeta, sus carpetas .dist-info y las carpetas que empiezan por ~.</translation>
    </message>
    <message>
        <source>Install the package again</source>
        <translation>Volver a instalar el paquete</translation>
    </message>
    <message>
        <source>Replaces files that are missing or were mixed up. Your torch stays as it is.</source>
        <translation>Reemplaza los archivos que faltan o se mezclaron. Tu torch sigue igual.</translation>
    </message>
    <message>
        <source>Repeat the command that you installed it with, adding: --force-reinstall --no-deps --no-cache-dir</source>
        <translation>Repite el comando con el que lo instalaste y agrega: --force-reinstall --no-deps --no-cache-dir</translation>
    </message>
    <message>
        <source>Install torch again, without leftovers</source>
        <translation>Volver a instalar torch, sin restos</translation>
    </message>
    <message>
        <source>Files of an earlier torch can stay behind and stop the present one from loading.</source>
        <translation>Pueden quedar archivos de un torch anterior que impiden cargar el actual.</translation>
    </message>
    <message>
        <source>Run "pip list" and note your version of torch.</source>
        <translation>Ejecuta "pip list" y anota tu versión de torch.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip uninstall torch</source>
        <translation>Ejecuta tu Python con: -m pip uninstall torch</translation>
    </message>
    <message>
        <source>If a folder named torch is still in site-packages, delete it.</source>
        <translation>Si aún hay una carpeta llamada torch en site-packages, elimínala.</translation>
    </message>
    <message>
        <source>Make its environment again</source>
        <translation>Volver a crear su entorno</translation>
    </message>
    <message>
        <source>An environment cannot be moved, and needs the Python that it was made from.</source>
        <translation>Un entorno no se puede mover, y necesita el Python con el que se creó.</translation>
    </message>
    <message>
        <source>Install the Python version that the project names from python.org, with "Add python.exe to PATH" ticked.</source>
        <translation>Instala desde python.org la versión de Python que indica el proyecto, con "Add python.exe to PATH" marcado.</translation>
    </message>
    <message>
        <source>Rename the project's venv folder, and remove the variable PYTHONHOME if it is set.</source>
        <translation>Cambia el nombre de la carpeta venv del proyecto y quita la variable PYTHONHOME si está definida.</translation>
    </message>
    <message>
        <source>Run the project's installer or launcher again.</source>
        <translation>Ejecuta de nuevo el instalador o el archivo de inicio del proyecto.</translation>
    </message>
    <message>
        <source>Uninstall the wrong {name}</source>
        <translation>Desinstalar el {name} equivocado</translation>
    </message>
    <message>
        <source>Frees the name for the project that you need.</source>
        <translation>Libera el nombre para el proyecto que necesitas.</translation>
    </message>
    <message>
        <source>Install the right one from the address or wheel that your program's README names.</source>
        <translation>Instala el correcto desde la dirección o el wheel que indica el README de tu programa.</translation>
    </message>
    <message>
        <source>Correct one import line</source>
        <translation>Corregir una línea de importación</translation>
    </message>
    <message>
        <source>The functions still exist, under another name.</source>
        <translation>Las funciones siguen existiendo, con otro nombre.</translation>
    </message>
    <message>
        <source>Open the last file that the error names in a text editor.</source>
        <translation>Abre en un editor de texto el último archivo que nombra el error.</translation>
    </message>
    <message>
        <source>Replace "torchvision.transforms.functional_tensor" with "torchvision.transforms.functional" and save the file.</source>
        <translation>Reemplaza "torchvision.transforms.functional_tensor" por "torchvision.transforms.functional" y guarda el archivo.</translation>
    </message>
    <message>
        <source>Make a new lock file</source>
        <translation>Crear un archivo lock nuevo</translation>
    </message>
    <message>
        <source>Lets the project's installer choose the packages again.</source>
        <translation>Permite que el instalador del proyecto vuelva a elegir los paquetes.</translation>
    </message>
    <message>
        <source>In the project's folder, add .old to the name of uv.lock, poetry.lock or Pipfile.lock.</source>
        <translation>En la carpeta del proyecto, agrega .old al nombre de uv.lock, poetry.lock o Pipfile.lock.</translation>
    </message>
    <message>
        <source>For uv.lock, run: uv lock</source>
        <translation>Para uv.lock, ejecuta: uv lock</translation>
    </message>
    <message>
        <source>For poetry.lock, run: poetry lock</source>
        <translation>Para poetry.lock, ejecuta: poetry lock</translation>
    </message>
    <message>
        <source>For Pipfile.lock, run: pipenv lock</source>
        <translation>Para Pipfile.lock, ejecuta: pipenv lock</translation>
    </message>
    <message>
        <source>Start from a clean command window</source>
        <translation>Empezar en una ventana de comandos limpia</translation>
    </message>
    <message>
        <source>Removes what usually makes Visual Studio's start-up script fail.</source>
        <translation>Quita lo que suele hacer fallar el script de inicio de Visual Studio.</translation>
    </message>
    <message>
        <source>Close the command window and open a new "x64 Native Tools Command Prompt" from the Start menu. Do not run vcvars again in it.</source>
        <translation>Cierra la ventana de comandos y abre un nuevo "x64 Native Tools Command Prompt" desde el menú Inicio. No vuelvas a ejecutar vcvars en él.</translation>
    </message>
    <message>
        <source>If it still fails, search the Start menu for "Edit environment variables" and open Path. Remove entries that are repeated or no longer exist, and any quotation marks.</source>
        <translation>Si sigue fallando, busca "Editar las variables de entorno" en el menú Inicio y abre Path. Quita las entradas repetidas o que ya no existen, y todas las comillas.</translation>
    </message>
    <message>
        <source>If it still fails, open the Visual Studio Installer, choose More, then Repair, and restart the computer.</source>
        <translation>Si sigue fallando, abre Visual Studio Installer, elige Más, luego Reparar, y reinicia el equipo.</translation>
    </message>
    <message>
        <source>Reinstall the packages that PyTorch asks for</source>
        <translation>Reinstalar los paquetes que pide PyTorch</translation>
    </message>
    <message>
        <source>pip keeps PyTorch and puts its helpers back to the versions that fit.</source>
        <translation>pip conserva PyTorch y devuelve sus paquetes auxiliares a las versiones compatibles.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install torch==VERSION</source>
        <translation>Ejecuta tu Python con: -m pip install torch==VERSION</translation>
    </message>
    <message>
        <source>Replace torch</source>
        <translation>Reemplazar torch</translation>
    </message>
    <message>
        <source>Installs a CUDA build of torch that fits, with its torchvision and torchaudio. The old ones are kept for undo.</source>
        <translation>Instala un torch con CUDA compatible, con su torchvision y torchaudio. Los anteriores se guardan para poder deshacerlo.</translation>
    </message>
    <message>
        <source>Every compiled extension in this Python must be rebuilt.</source>
        <translation>Habrá que recompilar todas las extensiones compiladas de este Python.</translation>
    </message>
    <message>
        <source>Note your present versions, from: -m pip list</source>
        <translation>Anota tus versiones actuales, con: -m pip list</translation>
    </message>
    <message>
        <source>Take the command for torch {version} from https://pytorch.org/get-started/previous-versions/ and run it with your Python.</source>
        <translation>Copia el comando para torch {version} de https://pytorch.org/get-started/previous-versions/ y ejecútalo con tu Python.</translation>
    </message>
    <message>
        <source>Make the compiler report its real C++ version</source>
        <translation>Hacer que el compilador indique su versión real de C++</translation>
    </message>
    <message>
        <source>Adds the compiler setting /Zc:__cplusplus for this build.</source>
        <translation>Agrega la opción del compilador /Zc:__cplusplus para esta compilación.</translation>
    </message>
    <message>
        <source>In the Command Prompt that you build in, type: set CL=/Zc:__cplusplus</source>
        <translation>En el Símbolo del sistema donde compilas, escribe: set CL=/Zc:__cplusplus</translation>
    </message>
    <message>
        <source>Rerun the failed command alone</source>
        <translation>Repetir solo el comando que falló</translation>
    </message>
    <message>
        <source>Runs only the command that failed, to get its own message and exit code.</source>
        <translation>Ejecuta solo el comando que falló, para obtener su mensaje y su código de salida.</translation>
    </message>
    <message>
        <source>Run the compiler command that the log shows as failed.</source>
        <translation>Ejecuta el comando del compilador que falló según el registro.</translation>
    </message>
    <message>
        <source>Run: echo %ERRORLEVEL%</source>
        <translation>Ejecuta: echo %ERRORLEVEL%</translation>
    </message>
    <message>
        <source>Paste all of the output into Torchwright.</source>
        <translation>Pega toda la salida en Torchwright.</translation>
    </message>
    <message>
        <source>Restore torch's ninja command</source>
        <translation>Restaurar el comando ninja de torch</translation>
    </message>
    <message>
        <source>Takes back an edit to torch that stops ninja from compiling anything.</source>
        <translation>Revierte una edición de torch que impide que ninja compile.</translation>
    </message>
    <message>
        <source>Open torch\utils\cpp_extension.py.</source>
        <translation>Abre torch\utils\cpp_extension.py.</translation>
    </message>
    <message>
        <source>Change command = ['ninja', '--version'] back to command = ['ninja', '-v'].</source>
        <translation>Vuelve a cambiar command = ['ninja', '--version'] por command = ['ninja', '-v'].</translation>
    </message>
    <message>
        <source>Go back to the earlier torch</source>
        <translation>Volver al torch anterior</translation>
    </message>
    <message>
        <source>Brings back the torch that your extensions were built for.</source>
        <translation>Recupera el torch para el que se compilaron tus extensiones.</translation>
    </message>
    <message>
        <source>Packages that need the newer torch stop working.</source>
        <translation>Los paquetes que necesitan el torch más nuevo dejarán de funcionar.</translation>
    </message>
    <message>
        <source>(the earlier version)</source>
        <translation>(la versión anterior)</translation>
    </message>
    <message>
        <source>Start Microsoft's installer for the Build Tools</source>
        <translation>Iniciar el instalador de Microsoft para las Build Tools</translation>
    </message>
    <message>
        <source>Downloads the official installer, checks Microsoft's signature, and asks it for the C++ compiler and a Windows SDK.</source>
        <translation>Descarga el instalador oficial, comprueba la firma de Microsoft y le pide el compilador de C++ y un Windows SDK.</translation>
    </message>
    <message>
        <source>Build for the right GPU architecture</source>
        <translation>Compilar para la arquitectura de GPU correcta</translation>
    </message>
    <message>
        <source>Builds only for what your GPU, torch and CUDA toolkit all support.</source>
        <translation>Compila solo para lo que admiten a la vez tu GPU, torch y el toolkit de CUDA.</translation>
    </message>
    <message>
        <source>(your GPU's compute capability, such as 8.6)</source>
        <translation>(la capacidad de cómputo de tu GPU, como 8.6)</translation>
    </message>
    <message>
        <source>Run: set TORCH_CUDA_ARCH_LIST={architectures}</source>
        <translation>Ejecuta: set TORCH_CUDA_ARCH_LIST={architectures}</translation>
    </message>
    <message>
        <source>(your GPU's compute capability without the dot, such as 86)</source>
        <translation>(la capacidad de cómputo de tu GPU sin el punto, como 86)</translation>
    </message>
    <message>
        <source>Add this to the cmake command or, with pip, to the variable CMAKE_ARGS: -DCMAKE_CUDA_ARCHITECTURES={architectures}</source>
        <translation>Agrega esto al comando cmake o, con pip, a la variable CMAKE_ARGS: -DCMAKE_CUDA_ARCHITECTURES={architectures}</translation>
    </message>
    <message>
        <source>Build in a short folder</source>
        <translation>Compilar en una carpeta de ruta corta</translation>
    </message>
    <message>
        <source>Builds in a folder with a short path and no spaces or special letters.</source>
        <translation>Compila en una carpeta de ruta corta, sin espacios ni letras especiales.</translation>
    </message>
    <message>
        <source>Copy the source to a short folder, such as C:\b.</source>
        <translation>Copia el código fuente a una carpeta de ruta corta, como C:\b.</translation>
    </message>
    <message>
        <source>Create C:\t, and run: set TMP=C:\t</source>
        <translation>Crea C:\t y ejecuta: set TMP=C:\t</translation>
    </message>
    <message>
        <source>Leave the Linux-only package out</source>
        <translation>Omitir el paquete exclusivo de Linux</translation>
    </message>
    <message>
        <source>Many projects list such a package but run without it.</source>
        <translation>Muchos proyectos piden un paquete así, pero funcionan sin él.</translation>
    </message>
    <message>
        <source>Open the project's requirements.txt in a text editor.</source>
        <translation>Abre el requirements.txt del proyecto en un editor de texto.</translation>
    </message>
    <message>
        <source>Put a # at the start of the line that names the package, and save.</source>
        <translation>Pon un # al principio de la línea del paquete y guarda.</translation>
    </message>
    <message>
        <source>Install again. If the program then asks for that package, it needs Linux or WSL.</source>
        <translation>Vuelve a instalar. Si luego el programa pide ese paquete, necesita Linux o WSL.</translation>
    </message>
    <message>
        <source>Run it from the project's folder</source>
        <translation>Ejecutarlo desde la carpeta del proyecto</translation>
    </message>
    <message>
        <source>A relative path, such as main.py, is looked for in the folder where the command runs.</source>
        <translation>Una ruta relativa, como main.py, se busca en la carpeta donde se ejecuta el comando.</translation>
    </message>
    <message>
        <source>Use the cd command to go to the folder that the README names, and check that the file is there.</source>
        <translation>Ve con el comando cd a la carpeta que indica el README y comprueba que el archivo esté ahí.</translation>
    </message>
    <message>
        <source>If you set a path in the launcher, correct it or take it out. Then run the command again.</source>
        <translation>Si pusiste una ruta en el archivo de inicio, corrígela o quítala. Luego ejecuta de nuevo el comando.</translation>
    </message>
    <message>
        <source>Start the program with its own Python</source>
        <translation>Iniciar el programa con su propio Python</translation>
    </message>
    <message>
        <source>Its packages may be installed already, in the Python that came with it.</source>
        <translation>Puede que sus paquetes ya estén instalados en el Python que venía con él.</translation>
    </message>
    <message>
        <source>If the program has a start file such as run.bat, use that.</source>
        <translation>Si el programa tiene un archivo de inicio como run.bat, úsalo.</translation>
    </message>
    <message>
        <source>Otherwise, if it has a venv folder, first run in the program's folder: venv\Scripts\activate</source>
        <translation>Si no, y si tiene una carpeta venv, ejecuta primero en la carpeta del programa: venv\Scripts\activate</translation>
    </message>
    <message>
        <source>If it uses conda, first run this with its environment's name in place of NAME: conda activate NAME</source>
        <translation>Si usa conda, ejecuta primero esto con el nombre de su entorno en lugar de NAME: conda activate NAME</translation>
    </message>
    <message>
        <source>Use another CUDA toolkit</source>
        <translation>Usar otro toolkit de CUDA</translation>
    </message>
    <message>
        <source>Builds with another installed toolkit that fits your torch and compiler.</source>
        <translation>Compila con otro toolkit instalado que sea compatible con tu torch y tu compilador.</translation>
    </message>
    <message>
        <source>Use another MSVC toolset</source>
        <translation>Usar otro conjunto de herramientas MSVC</translation>
    </message>
    <message>
        <source>Builds with another installed toolset that your CUDA toolkit accepts.</source>
        <translation>Compila con otro conjunto de herramientas instalado que tu toolkit de CUDA acepte.</translation>
    </message>
    <message>
        <source>In a new prompt, run vcvarsall.bat x64 -vcvars_ver= followed by the toolset's version.</source>
        <translation>En una ventana de comandos nueva, ejecuta vcvarsall.bat x64 -vcvars_ver= seguido de la versión del conjunto de herramientas.</translation>
    </message>
    <message>
        <source>Build another version of the package</source>
        <translation>Compilar otra versión del paquete</translation>
    </message>
    <message>
        <source>Builds the version of the source that fits your torch.</source>
        <translation>Compila la versión del código fuente compatible con tu torch.</translation>
    </message>
    <message>
        <source>(the tag that fits your torch)</source>
        <translation>(la etiqueta compatible con tu torch)</translation>
    </message>
    <message>
        <source>In the source's folder, run: git checkout {ref}</source>
        <translation>En la carpeta del código fuente, ejecuta: git checkout {ref}</translation>
    </message>
    <message>
        <source>Update ComfyUI and the node pack</source>
        <translation>Actualizar ComfyUI y el paquete de nodos</translation>
    </message>
    <message>
        <source>Their newest versions usually fit together.</source>
        <translation>Sus versiones más recientes suelen ser compatibles.</translation>
    </message>
    <message>
        <source>Update ComfyUI. In the portable version, open the update folder and double-click: update_comfyui.bat</source>
        <translation>Actualiza ComfyUI. En la versión portátil, abre la carpeta update y haz doble clic en: update_comfyui.bat</translation>
    </message>
    <message>
        <source>Update the node pack in the Manager, and restart ComfyUI.</source>
        <translation>Actualiza el paquete de nodos en el Manager y reinicia ComfyUI.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver</source>
        <translation>Actualizar el controlador de NVIDIA</translation>
    </message>
    <message>
        <source>A newer driver also runs programs built for older CUDA versions.</source>
        <translation>Un controlador más nuevo también ejecuta programas compilados para versiones anteriores de CUDA.</translation>
    </message>
    <message>
        <source>Download the driver for your GPU from https://www.nvidia.com/drivers and install it.</source>
        <translation>Descarga el controlador para tu GPU desde https://www.nvidia.com/drivers e instálalo.</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>Reinicia el equipo.</translation>
    </message>
    <message>
        <source>Update {name}</source>
        <translation>Actualizar {name}</translation>
    </message>
    <message>
        <source>A newer version usually has this solved.</source>
        <translation>Suele estar resuelto en una versión más nueva.</translation>
    </message>
    <message>
        <source>Try the next command with --dry-run added first, and stop if it would replace torch.</source>
        <translation>Prueba primero el siguiente comando agregando --dry-run y no sigas si fuera a reemplazar torch.</translation>
    </message>
    <message>
        <source>Run your Python with: -m pip install --upgrade {name}</source>
        <translation>Ejecuta tu Python con: -m pip install --upgrade {name}</translation>
    </message>
    <message>
        <source>Use a newer system library</source>
        <translation>Usar una biblioteca del sistema más nueva</translation>
    </message>
    <message>
        <source>The package was built on a newer Linux than the one it runs on.</source>
        <translation>El paquete se compiló en un Linux más nuevo que aquel en el que se ejecuta.</translation>
    </message>
    <message>
        <source>If the name starts with GLIBC_, install an older version of the package, or build it on this computer.</source>
        <translation>Si el nombre empieza por GLIBC_, instala una versión más antigua del paquete o compílalo en este equipo.</translation>
    </message>
    <message>
        <source>Otherwise, in a conda environment, run: conda install -c conda-forge libstdcxx-ng</source>
        <translation>Si no, en un entorno de conda, ejecuta: conda install -c conda-forge libstdcxx-ng</translation>
    </message>
    <message>
        <source>Build it with CUDA 12</source>
        <translation>Compilarlo con CUDA 12</translation>
    </message>
    <message>
        <source>CUDA 12 still has these names. It needs a torch that was made for CUDA 12.</source>
        <translation>CUDA 12 aún tiene estos nombres. Hace falta un torch hecho para CUDA 12.</translation>
    </message>
    <message>
        <source>In Build a package, open "Use another torch" and set up one whose name ends in cu126, cu128 or cu129.</source>
        <translation>En "Compilar un paquete", abre "Usar otro torch" y configura uno cuyo nombre termine en cu126, cu128 o cu129.</translation>
    </message>
    <message>
        <source>Ask the compiler to speak English</source>
        <translation>Pedir al compilador que hable en inglés</translation>
    </message>
    <message>
        <source>Asks for English compiler messages and skips the PyTorch check that trips over translated ones.</source>
        <translation>Pide los mensajes del compilador en inglés y omite la comprobación de PyTorch que falla con los traducidos.</translation>
    </message>
    <message>
        <source>In the command window, run: set VSLANG=1033</source>
        <translation>En la ventana de comandos, ejecuta: set VSLANG=1033</translation>
    </message>
    <message>
        <source>Run: set TORCH_DONT_CHECK_COMPILER_ABI=1</source>
        <translation>Ejecuta: set TORCH_DONT_CHECK_COMPILER_ABI=1</translation>
    </message>
    <message>
        <source>Rename the rounding functions in the source</source>
        <translation>Renombrar las funciones de redondeo en el código fuente</translation>
    </message>
    <message>
        <source>Change floor to floorf, ceil to ceilf and round to roundf.</source>
        <translation>Cambia floor por floorf, ceil por ceilf y round por roundf.</translation>
    </message>
    <message>
        <source>Use a complete Python</source>
        <translation>Usar un Python completo</translation>
    </message>
    <message>
        <source>This module belongs to Python itself, but portable and minimal Pythons leave it out. pip cannot add it.</source>
        <translation>Este módulo es parte del propio Python, pero los Python portátiles y mínimos no lo traen. pip no puede agregarlo.</translation>
    </message>
    <message>
        <source>On Windows, use a Python from python.org with all its options ticked.</source>
        <translation>En Windows, usa un Python de python.org con todas sus opciones marcadas.</translation>
    </message>
    <message>
        <source>On Linux, add it with your system's package manager, for example python3-tk or python3-venv.</source>
        <translation>En Linux, agrégalo con el gestor de paquetes de tu sistema, por ejemplo python3-tk o python3-venv.</translation>
    </message>
    <message>
        <source>Use a newer C++ compiler</source>
        <translation>Usar un compilador de C++ más nuevo</translation>
    </message>
    <message>
        <source>Installs a newer gcc beside the current one.</source>
        <translation>Instala un gcc más nuevo junto al actual.</translation>
    </message>
    <message>
        <source>Install one that your CUDA Toolkit accepts. For version 11 on Ubuntu or Debian, run: sudo apt install g++-11</source>
        <translation>Instala uno que tu toolkit de CUDA acepte. Para la versión 11 en Ubuntu o Debian, ejecuta: sudo apt install g++-11</translation>
    </message>
    <message>
        <source>In the same terminal, run: export CC=gcc-11 CXX=g++-11</source>
        <translation>En la misma terminal, ejecuta: export CC=gcc-11 CXX=g++-11</translation>
    </message>
    <message>
        <source>Start the build from that terminal.</source>
        <translation>Inicia la compilación desde esa terminal.</translation>
    </message>
    <message>
        <source>Build with Ninja instead of Visual Studio</source>
        <translation>Compilar con Ninja en lugar de Visual Studio</translation>
    </message>
    <message>
        <source>Tells CMake to use Ninja, which needs no CUDA files inside Visual Studio.</source>
        <translation>Indica a CMake que use Ninja, que no necesita archivos de CUDA en Visual Studio.</translation>
    </message>
    <message>
        <source>Run: set CMAKE_GENERATOR=Ninja</source>
        <translation>Ejecuta: set CMAKE_GENERATOR=Ninja</translation>
    </message>
    <message>
        <source>Use an older C++ compiler</source>
        <translation>Usar un compilador de C++ más antiguo</translation>
    </message>
    <message>
        <source>Installs an older gcc beside the current one. The error message names the newest version that fits.</source>
        <translation>Instala un gcc más antiguo junto al actual. El mensaje de error indica la versión compatible más nueva.</translation>
    </message>
    <message>
        <source>Install that version. For version 12 on Ubuntu or Debian, run: sudo apt install g++-12</source>
        <translation>Instala esa versión. Para la versión 12 en Ubuntu o Debian, ejecuta: sudo apt install g++-12</translation>
    </message>
    <message>
        <source>In the same terminal, run: export CC=gcc-12 CXX=g++-12</source>
        <translation>En la misma terminal, ejecuta: export CC=gcc-12 CXX=g++-12</translation>
    </message>
    <message>
        <source>Move to a folder with a plain name</source>
        <translation>Pasar a una carpeta de nombre simple</translation>
    </message>
    <message>
        <source>Use this when the space or special character is in the path of Python itself.</source>
        <translation>Úsalo cuando el espacio o el carácter especial esté en la ruta del propio Python.</translation>
    </message>
    <message>
        <source>Create a folder such as C:\AI, with only the letters A to Z and no spaces.</source>
        <translation>Crea una carpeta como C:\AI, solo con letras de la A a la Z, sin ñ, tildes ni espacios.</translation>
    </message>
    <message>
        <source>Move a portable Python there, or create a new environment there.</source>
        <translation>Mueve ahí un Python portátil o crea ahí un entorno nuevo.</translation>
    </message>
    <message>
        <source>Build again with that Python.</source>
        <translation>Vuelve a compilar con ese Python.</translation>
    </message>
    <message>
        <source>Use the versions that the project names</source>
        <translation>Usar las versiones que indica el proyecto</translation>
    </message>
    <message>
        <source>Older projects often work only with the Python of their time.</source>
        <translation>Los proyectos antiguos a menudo solo funcionan con el Python de su época.</translation>
    </message>
    <message>
        <source>Look in the project's README for its Python version and its command for installing PyTorch.</source>
        <translation>Busca en el README del proyecto su versión de Python y su comando para instalar PyTorch.</translation>
    </message>
    <message>
        <source>Tell pip about PyTorch's download site</source>
        <translation>Indicarle a pip el sitio de descargas de PyTorch</translation>
    </message>
    <message>
        <source>pip does not look there by itself.</source>
        <translation>pip no busca ahí por sí solo.</translation>
    </message>
    <message>
        <source>cu128</source>
        <translation>cu128</translation>
    </message>
    <message>
        <source>Run your pip command again, and add: --extra-index-url https://download.pytorch.org/whl/{tag}</source>
        <translation>Ejecuta de nuevo tu comando pip y agrega: --extra-index-url https://download.pytorch.org/whl/{tag}</translation>
    </message>
    <message>
        <source>Use the CUDA Toolkit's own CUB</source>
        <translation>Usar el CUB del propio toolkit de CUDA</translation>
    </message>
    <message>
        <source>CUDA 11 and newer bring the version that fits.</source>
        <translation>CUDA 11 y posteriores traen la versión compatible.</translation>
    </message>
    <message>
        <source>Remove the variable CUB_HOME, if it is set.</source>
        <translation>Quita la variable CUB_HOME, si está definida.</translation>
    </message>
    <message>
        <source>If you copied another cub folder into the toolkit, put the original back or reinstall the toolkit.</source>
        <translation>Si copiaste otra carpeta cub en el toolkit, vuelve a poner la original o reinstala el toolkit.</translation>
    </message>
    <message>
        <source>Let Python read files as UTF-8</source>
        <translation>Hacer que Python lea los archivos como UTF-8</translation>
    </message>
    <message>
        <source>Switches on Python's UTF-8 mode for this build.</source>
        <translation>Activa el modo UTF-8 de Python para esta compilación.</translation>
    </message>
    <message>
        <source>In the command window, run: set PYTHONUTF8=1</source>
        <translation>En la ventana de comandos, ejecuta: set PYTHONUTF8=1</translation>
    </message>
    <message>
        <source>The build freezes my PC</source>
        <translation>La compilación congela mi PC</translation>
    </message>
    <message>
        <source>Everything slows down, or the build seems to stand still.</source>
        <translation>Todo va lento, o la compilación parece detenida.</translation>
    </message>
    <message>
        <source>The disk is not full.</source>
        <translation>El disco no está lleno.</translation>
    </message>
    <message>
        <source>This PC has {memory} GB of memory for {cores} cores. Left to itself, a build runs a compiler on every core, and each can take 4 GB or more.</source>
        <translation>Este PC tiene {memory} GB de memoria para {cores} núcleos. Si no se limita, una compilación ejecuta un compilador en cada núcleo, y cada uno puede usar 4 GB o más.</translation>
    </message>
    <message>
        <source>What do you see?</source>
        <translation>¿Qué ves?</translation>
    </message>
    <message>
        <source>The whole PC becomes slow or stops answering</source>
        <translation>Todo el PC va lento o deja de responder</translation>
    </message>
    <message>
        <source>The PC works, but the build prints nothing for a long time</source>
        <translation>El PC funciona, pero la compilación no muestra nada durante mucho tiempo</translation>
    </message>
    <message>
        <source>Too many compilers at once probably use up the memory.</source>
        <translation>Probablemente hay demasiados compiladores a la vez y agotan la memoria.</translation>
    </message>
    <message>
        <source>The build is probably still working: pip hides its output, and a large package takes hours. Torchwright's own build shows the files done and the time left.</source>
        <translation>Probablemente la compilación sigue trabajando: pip oculta su salida, y un paquete grande tarda horas. Al compilar con Torchwright ves los archivos terminados y el tiempo restante.</translation>
    </message>
    <message>
        <source>DLL load failed</source>
        <translation>DLL load failed</translation>
    </message>
    <message>
        <source>The package is installed, but importing it fails.</source>
        <translation>El paquete está instalado, pero falla al importarlo.</translation>
    </message>
    <message>
        <source>No package built with Torchwright was broken by a change of PyTorch.</source>
        <translation>Ningún paquete compilado con Torchwright se estropeó por un cambio de PyTorch.</translation>
    </message>
    <message>
        <source>Python, PyTorch and the graphics driver fit together.</source>
        <translation>Python, PyTorch y el controlador gráfico son compatibles.</translation>
    </message>
    <message>
        <source>The compiled extensions in this Python import.</source>
        <translation>Las extensiones compiladas de este Python se importan bien.</translation>
    </message>
    <message>
        <source>Which words follow “DLL load failed”?</source>
        <translation>¿Qué palabras siguen a “DLL load failed”?</translation>
    </message>
    <message>
        <source>The specified procedure could not be found</source>
        <translation>No se encontró el proceso especificado (The specified procedure could not be found)</translation>
    </message>
    <message>
        <source>The specified module could not be found</source>
        <translation>No se puede encontrar el módulo especificado (The specified module could not be found)</translation>
    </message>
    <message>
        <source>A DLL initialization routine failed</source>
        <translation>Error en una rutina de inicialización de DLL (A DLL initialization routine failed)</translation>
    </message>
    <message>
        <source>Something else, or I do not know</source>
        <translation>Otra cosa, o no lo sé</translation>
    </message>
    <message>
        <source>The package was probably built for another version of PyTorch.</source>
        <translation>Probablemente el paquete se compiló para otra versión de PyTorch.</translation>
    </message>
    <message>
        <source>A library that the package needs is missing.</source>
        <translation>Falta una biblioteca que el paquete necesita.</translation>
    </message>
    <message>
        <source>A library was found, but failed to start.</source>
        <translation>Se encontró una biblioteca, pero no pudo iniciarse.</translation>
    </message>
    <message>
        <source>Do you still have the text of the error?</source>
        <translation>¿Aún tienes el texto del error?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Paste everything that the console printed, from your command to the end. Torchwright finds the cause in it.</source>
        <translation>Pega todo lo que mostró la consola, desde tu comando hasta el final. Torchwright encontrará ahí la causa.</translation>
    </message>
    <message>
        <source>Torchwright found no cause. Export a report and give it to the package's maintainers: it holds what they will ask for.</source>
        <translation>Torchwright no encontró ninguna causa. Exporta un informe y dáselo a los responsables del paquete: contiene lo que te van a pedir.</translation>
    </message>
    <message>
        <source>No kernel image is available</source>
        <translation>No kernel image is available</translation>
    </message>
    <message>
        <source>The package imports, but fails as soon as it uses the graphics card.</source>
        <translation>El paquete se importa, pero falla en cuanto usa la tarjeta gráfica.</translation>
    </message>
    <message>
        <source>Does it happen only with one package or node?</source>
        <translation>¿Pasa solo con un paquete o nodo?</translation>
    </message>
    <message>
        <source>No, with everything that uses the graphics card</source>
        <translation>No, con todo lo que usa la tarjeta gráfica</translation>
    </message>
    <message>
        <source>Compiled packages hold code only for the cards that they were built for.</source>
        <translation>Los paquetes compilados solo tienen código para las tarjetas para las que se compilaron.</translation>
    </message>
    <message>
        <source>It will not install</source>
        <translation>No se instala</translation>
    </message>
    <message>
        <source>pip stops with an error, or the package is missing afterwards.</source>
        <translation>pip se detiene con un error, o después el paquete no aparece.</translation>
    </message>
    <message>
        <source>The compiler, the CUDA toolkit and the build tools fit this PyTorch.</source>
        <translation>El compilador, el toolkit de CUDA y las herramientas de compilación son compatibles con este PyTorch.</translation>
    </message>
    <message>
        <source>How does the installation end?</source>
        <translation>¿Cómo termina la instalación?</translation>
    </message>
    <message>
        <source>With a long error message</source>
        <translation>Con un mensaje de error largo</translation>
    </message>
    <message>
        <source>It says that it worked, but my application does not find the package</source>
        <translation>Dice que funcionó, pero mi aplicación no encuentra el paquete</translation>
    </message>
    <message>
        <source>It says “is not a supported wheel on this platform”</source>
        <translation>Dice “is not a supported wheel on this platform”</translation>
    </message>
    <message>
        <source>It says “Access is denied”</source>
        <translation>Dice “Acceso denegado” o “Access is denied”</translation>
    </message>
    <message>
        <source>Some other way</source>
        <translation>De otra forma</translation>
    </message>
    <message>
        <source>pip probably installed it into another Python than your application's. Build it with Torchwright, and choose the application's own Python.</source>
        <translation>Probablemente pip lo instaló en un Python distinto del de tu aplicación. Compílalo con Torchwright y elige el Python de la aplicación.</translation>
    </message>
    <message>
        <source>That wheel was made for another Python or system.</source>
        <translation>Ese wheel se hizo para otro Python u otro sistema.</translation>
    </message>
    <message>
        <source>A running program probably holds one of the package's files.</source>
        <translation>Probablemente un programa abierto está usando un archivo del paquete.</translation>
    </message>
    <message>
        <source>It worked yesterday</source>
        <translation>Ayer funcionaba</translation>
    </message>
    <message>
        <source>Something stopped working after an update.</source>
        <translation>Algo dejó de funcionar tras una actualización.</translation>
    </message>
    <message>
        <source>What changed just before it broke?</source>
        <translation>¿Qué cambió justo antes de que fallara?</translation>
    </message>
    <message>
        <source>I updated the application, or added a node or package</source>
        <translation>Actualicé la aplicación, o agregué un nodo o un paquete</translation>
    </message>
    <message>
        <source>I have another graphics card</source>
        <translation>Tengo otra tarjeta gráfica</translation>
    </message>
    <message>
        <source>Does the error mention NumPy?</source>
        <translation>¿El error menciona NumPy?</translation>
    </message>
    <message>
        <source>The update probably brought a NumPy that an older package was not built for.</source>
        <translation>Probablemente la actualización trajo un NumPy para el que no se compiló un paquete más antiguo.</translation>
    </message>
    <message>
        <source>This module is a part of ComfyUI. Run the code from inside ComfyUI.</source>
        <translation>Este módulo es parte de ComfyUI. Ejecuta el código desde ComfyUI.</translation>
    </message>
    <message>
        <source>Lets the build's GPU architectures replace the project's own list, which names some that CUDA has dropped.</source>
        <translation>Usa las arquitecturas de GPU de la compilación en lugar de la lista del proyecto, que incluye algunas que CUDA ya no admite.</translation>
    </message>
    <message>
        <source>Renames CHECK_EQ and its kin, which PyTorch now calls TORCH_CHECK_EQ.</source>
        <translation>Cambia el nombre de CHECK_EQ, que PyTorch ahora llama TORCH_CHECK_EQ, y de las macros similares.</translation>
    </message>
    <message>
        <source>Lets setup.py build for the chosen GPU architectures, although this PC has no such GPU.</source>
        <translation>Permite que setup.py compile para las arquitecturas de GPU elegidas, aunque este PC no tenga una GPU así.</translation>
    </message>
    <message>
        <source>Raises the project's fixed C++ standard to C++17, which this torch needs.</source>
        <translation>Sube el estándar de C++ fijado en el proyecto a C++17, que este torch necesita.</translation>
    </message>
    <message>
        <source>Raises the project's fixed C++ standard to C++20, which this torch needs.</source>
        <translation>Sube el estándar de C++ fijado en el proyecto a C++20, que este torch necesita.</translation>
    </message>
    <message>
        <source>Removes the settings in setup.py that only GCC knows.</source>
        <translation>Quita de setup.py las opciones que solo GCC conoce.</translation>
    </message>
    <message>
        <source>Replaces the module imp, which Python 3.12 has removed, in setup.py.</source>
        <translation>Reemplaza en setup.py el módulo imp, que se eliminó en Python 3.12.</translation>
    </message>
    <message>
        <source>Makes the project's relative include folders absolute, because the compiler runs in another folder.</source>
        <translation>Convierte en absolutas las rutas relativas de las carpetas include del proyecto, porque el compilador se ejecuta en otra carpeta.</translation>
    </message>
    <message>
        <source>Compiles for the same C++ library as this torch, where the project asks for the old one.</source>
        <translation>Compila para la misma biblioteca de C++ que este torch cuando el proyecto pide la antigua.</translation>
    </message>
    <message>
        <source>Replaces long with int64_t, because the project reads 64-bit tensors through it and it has 32 bits on Windows.</source>
        <translation>Reemplaza long por int64_t, porque el proyecto lo usa para leer tensores de 64 bits y en Windows long tiene 32 bits.</translation>
    </message>
    <message>
        <source>Replaces the matrix products of TH and THC with today's.</source>
        <translation>Reemplaza los productos de matrices de TH y THC por los actuales.</translation>
    </message>
    <message>
        <source>Adapts the code to the headers that PyTorch has moved, and the names that it has left to the standard library.</source>
        <translation>Adapta el código a los encabezados que PyTorch movió y a los nombres que dejó a la biblioteca estándar.</translation>
    </message>
    <message>
        <source>Rewrites what MSVC cannot compile inside the lambdas of switch macros.</source>
        <translation>Reescribe lo que MSVC no puede compilar dentro de las lambdas de las macros de switch.</translation>
    </message>
    <message>
        <source>Rewrites the numbers that GCC converts by itself and MSVC refuses.</source>
        <translation>Reescribe los números que GCC convierte por su cuenta y MSVC rechaza.</translation>
    </message>
    <message>
        <source>Rewrites the spellings that GCC accepts and MSVC does not.</source>
        <translation>Reescribe las formas de escritura que GCC acepta y MSVC no.</translation>
    </message>
    <message>
        <source>Rewrites the kernel code that compiles only for GPUs of before 2017.</source>
        <translation>Reescribe el código de los kernels que solo se compila para GPU anteriores a 2017.</translation>
    </message>
    <message>
        <source>Brings what setup.py asks of torch up to date.</source>
        <translation>Actualiza lo que setup.py le pide a torch.</translation>
    </message>
    <message>
        <source>Replaces pkg_resources, which setuptools has given up, in setup.py.</source>
        <translation>Reemplaza en setup.py pkg_resources, que setuptools abandonó.</translation>
    </message>
    <message>
        <source>Replaces the names that CUDA 13 has removed from CUB and Thrust.</source>
        <translation>Reemplaza los nombres que CUDA 13 eliminó de CUB y Thrust.</translation>
    </message>
    <message>
        <source>Replaces the functions and fields that CUDA has removed.</source>
        <translation>Reemplaza las funciones y los campos que CUDA eliminó.</translation>
    </message>
    <message>
        <source>Replaces what PyTorch has removed or deprecated, such as THC, AT_CHECK and .type().</source>
        <translation>Reemplaza lo que PyTorch eliminó o declaró obsoleto, como THC, AT_CHECK y .type().</translation>
    </message>
    <message>
        <source>Gives CUB's in-place scans both an input and an output, as CUDA 13.2 wants.</source>
        <translation>Indica tanto la entrada como la salida en las operaciones scan in situ de CUB, como exige CUDA 13.2.</translation>
    </message>
    <message>
        <source>Includes the standard headers that newer compilers no longer bring along.</source>
        <translation>Incluye los encabezados estándar que los compiladores más nuevos ya no incluyen por su cuenta.</translation>
    </message>
    <message>
        <source>Includes the headers of Thrust that its other headers no longer bring along.</source>
        <translation>Incluye los encabezados de Thrust que sus otros encabezados ya no incluyen.</translation>
    </message>
    <message>
        <source>Switches Ninja on, which compiles several files at once.</source>
        <translation>Activa Ninja, que compila varios archivos a la vez.</translation>
    </message>
    <message>
        <source>Loads and trains models in four or eight bits. Nothing is built.</source>
        <translation>Carga y entrena modelos en cuatro u ocho bits. No se compila nada.</translation>
    </message>
    <message>
        <source>The fast convolution inside Mamba and similar language models.</source>
        <translation>La convolución rápida que usan Mamba y modelos de lenguaje similares.</translation>
    </message>
    <message>
        <source>Cleans, simplifies and unwraps meshes on the GPU. TRELLIS.2 needs it.</source>
        <translation>Limpia, simplifica y despliega mallas en la GPU. TRELLIS.2 lo necesita.</translation>
    </message>
    <message>
        <source>NumPy on the GPU, for frame interpolation and more. Takes the wheel for your torch's CUDA; nothing is built.</source>
        <translation>NumPy en la GPU, para interpolar fotogramas y más. Usa el wheel para el CUDA de tu torch; no se compila nada.</translation>
    </message>
    <message>
        <source>The rasterizer that Hunyuan3D needs for textures.</source>
        <translation>El rasterizador que Hunyuan3D necesita para las texturas.</translation>
    </message>
    <message>
        <source>Trains large models in less memory, and speeds up voice programs such as XTTS.</source>
        <translation>Entrena modelos grandes con menos memoria y acelera programas de voz como XTTS.</translation>
    </message>
    <message>
        <source>Compiles the two Adam optimizers and transformer inference. DeepSpeed compiles its other parts when a program first uses them.</source>
        <translation>Compila los dos optimizadores Adam y la inferencia de transformers. DeepSpeed compila sus otras partes cuando un programa las usa por primera vez.</translation>
    </message>
    <message>
        <source>On Windows, DeepSpeed's setup needs Git to be installed.</source>
        <translation>En Windows, la instalación de DeepSpeed necesita que Git esté instalado.</translation>
    </message>
    <message>
        <source>The rasterizer of the original Gaussian splatting code.</source>
        <translation>El rasterizador del código original de Gaussian splatting.</translation>
    </message>
    <message>
        <source>This is the version that gaussian-splatting uses. For another project, build the folder that comes with it.</source>
        <translation>Esta es la versión que usa gaussian-splatting. Para otro proyecto, compila la carpeta que viene con él.</translation>
    </message>
    <message>
        <source>Draws the radiance fields of TRELLIS, the 3D generator.</source>
        <translation>Dibuja los campos de radiancia de TRELLIS, el generador 3D.</translation>
    </message>
    <message>
        <source>Turns a 3D distance field into a mesh, for generators such as TripoSG.</source>
        <translation>Convierte un campo de distancias 3D en una malla, para generadores como TripoSG.</translation>
    </message>
    <message>
        <source>Fast attention made for H100 cards. It also runs on RTX 30 and 40. A very long build.</source>
        <translation>Atención rápida hecha para tarjetas H100. También funciona en RTX 30 y 40. Una compilación muy larga.</translation>
    </message>
    <message>
        <source>FlashAttention 3 gains its speed on H100 cards. On this GPU, take flash-attn unless your program asks for version 3.</source>
        <translation>FlashAttention 3 logra su velocidad en tarjetas H100. En esta GPU, usa flash-attn, salvo que tu programa pida la versión 3.</translation>
    </message>
    <message>
        <source>With this CUDA, the project downloads another compiler from NVIDIA into .flashattn in your home folder. With CUDA 12.8 or 13 it does not.</source>
        <translation>Con este CUDA, el proyecto descarga otro compilador de NVIDIA en .flashattn, dentro de tu carpeta personal. Con CUDA 12.8 o 13 no lo hace.</translation>
    </message>
    <message>
        <source>Fast exact attention for language models. A very long build.</source>
        <translation>Atención rápida y exacta para modelos de lenguaje. Una compilación muy larga.</translation>
    </message>
    <message>
        <source>Removes the project's fixed C++17, because this torch needs C++20.</source>
        <translation>Quita el C++17 fijo del proyecto, porque este torch necesita C++20.</translation>
    </message>
    <message>
        <source>Sparse convolutions written in Triton. TRELLIS.2 needs them.</source>
        <translation>Convoluciones dispersas escritas en Triton. TRELLIS.2 las necesita.</translation>
    </message>
    <message>
        <source>Its build saves tuning results in .flex_gemm in your home folder. Undo leaves them there.</source>
        <translation>Su compilación guarda resultados de ajuste en .flex_gemm, dentro de tu carpeta personal. Al deshacer, se quedan ahí.</translation>
    </message>
    <message>
        <source>Triton needs Python's include and libs folders to run, even with a ready wheel.</source>
        <translation>Triton necesita las carpetas include y libs de Python para funcionar, incluso con un wheel precompilado.</translation>
    </message>
    <message>
        <source>Fast image similarity, used in Gaussian splatting.</source>
        <translation>Similitud de imágenes rápida, usada en Gaussian splatting.</translation>
    </message>
    <message>
        <source>Gaussian splatting kernels from the Nerfstudio project.</source>
        <translation>Kernels de Gaussian splatting del proyecto Nerfstudio.</translation>
    </message>
    <message>
        <source>A deep learning framework that compiles itself on first use.</source>
        <translation>Un framework de aprendizaje profundo que se compila solo en el primer uso.</translation>
    </message>
    <message>
        <source>Jittor needs numpy 1, so give it an environment of its own.</source>
        <translation>Jittor necesita numpy 1, así que dale su propio entorno.</translation>
    </message>
    <message>
        <source>When first imported, as in the test after installing, Jittor downloads its own compiler and CUDA without checking certificates.</source>
        <translation>Al importarse por primera vez, como en la prueba tras instalarlo, Jittor descarga su propio compilador y CUDA sin comprobar certificados.</translation>
    </message>
    <message>
        <source>When first imported, Jittor downloads libraries of its own and compiles itself. With CUDA 13 that fails.</source>
        <translation>La primera vez que se importa, Jittor descarga sus propias bibliotecas y se compila a sí mismo. Con CUDA 13 eso falla.</translation>
    </message>
    <message>
        <source>Takes Jittor 1.3.8.5, because MSVC cannot compile the later ones.</source>
        <translation>Usa Jittor 1.3.8.5, porque MSVC no puede compilar las versiones posteriores.</translation>
    </message>
    <message>
        <source>NVIDIA's library for 3D deep learning.</source>
        <translation>La biblioteca de NVIDIA para aprendizaje profundo en 3D.</translation>
    </message>
    <message>
        <source>Runs GGUF language models from Python, on the GPU.</source>
        <translation>Ejecuta modelos de lenguaje GGUF desde Python, en la GPU.</translation>
    </message>
    <message>
        <source>It needs CUDA's libraries to run. It finds those of an installed toolkit, or those of a torch with the same major CUDA version that your program has imported first.</source>
        <translation>Necesita las bibliotecas de CUDA para funcionar. Encuentra las de un toolkit instalado, o las de un torch con la misma versión principal de CUDA que tu programa haya importado antes.</translation>
    </message>
    <message>
        <source>State-space layers, which some language and audio models use in place of attention.</source>
        <translation>Capas de espacio de estados, que algunos modelos de lenguaje y de audio usan en lugar de la atención.</translation>
    </message>
    <message>
        <source>This version has Mamba and Mamba-2. Both run faster with causal-conv1d installed.</source>
        <translation>Esta versión tiene Mamba y Mamba-2. Ambos son más rápidos con causal-conv1d instalado.</translation>
    </message>
    <message>
        <source>Switches on the maths constants that this project uses.</source>
        <translation>Activa las constantes matemáticas que usa este proyecto.</translation>
    </message>
    <message>
        <source>Fills the gaps in Hunyuan3D's textures faster. It needs no CUDA.</source>
        <translation>Rellena más rápido los huecos de las texturas de Hunyuan3D. No necesita CUDA.</translation>
    </message>
    <message>
        <source>Hunyuan3D looks for this module only in its own differentiable_renderer folder. Choose that folder, and build it in place.</source>
        <translation>Hunyuan3D solo busca este módulo en su propia carpeta differentiable_renderer. Elige esa carpeta y compílala en su sitio.</translation>
    </message>
    <message>
        <source>Attention over each pixel's neighbours, for image and video models. Nothing is built.</source>
        <translation>Atención sobre los vecinos de cada píxel, para modelos de imagen y video. No se compila nada.</translation>
    </message>
    <message>
        <source>If no wheel fits, give Torchwright the URL of its repository, to try compiling it.</source>
        <translation>Si no hay ningún wheel compatible, dale a Torchwright la URL de su repositorio para intentar compilarlo.</translation>
    </message>
    <message>
        <source>Runs FLUX, Qwen-Image and other image models in four bits, with far less GPU memory.</source>
        <translation>Ejecuta FLUX, Qwen-Image y otros modelos de imagen en cuatro bits, con mucha menos memoria de GPU.</translation>
    </message>
    <message>
        <source>On this GPU, use Nunchaku's FP4 models. The INT4 ones are for older cards.</source>
        <translation>En esta GPU, usa los modelos FP4 de Nunchaku. Los INT4 son para tarjetas más antiguas.</translation>
    </message>
    <message>
        <source>NVIDIA's differentiable renderer, used by many 3D generators.</source>
        <translation>El renderizador diferenciable de NVIDIA, que usan muchos generadores 3D.</translation>
    </message>
    <message>
        <source>Lights and shades the previews of TRELLIS.2.</source>
        <translation>Ilumina y sombrea las vistas previas de TRELLIS.2.</translation>
    </message>
    <message>
        <source>Its lights need nvdiffrast. Get that with Torchwright too.</source>
        <translation>Sus luces necesitan nvdiffrast. Obtenlo también con Torchwright.</translation>
    </message>
    <message>
        <source>Converts between meshes and the voxels of TRELLIS.2.</source>
        <translation>Convierte mallas en vóxeles de TRELLIS.2 y viceversa.</translation>
    </message>
    <message>
        <source>O-Voxel does not load without OpenCV, cumesh, flex-gemm and nvdiffrast. Get the last three with Torchwright first: pip's cumesh is another project.</source>
        <translation>O-Voxel no se carga sin OpenCV, cumesh, flex-gemm y nvdiffrast. Obtén primero los tres últimos con Torchwright: el cumesh de pip es otro proyecto.</translation>
    </message>
    <message>
        <source>Runs face, pose and background models. Takes the release for your torch's CUDA; nothing is built.</source>
        <translation>Ejecuta modelos de rostros, poses y fondos. Usa la versión para el CUDA de tu torch; no se compila nada.</translation>
    </message>
    <message>
        <source>Sampling and grouping of point clouds, used by many 3D networks.</source>
        <translation>Muestreo y agrupación de nubes de puntos, que usan muchas redes 3D.</translation>
    </message>
    <message>
        <source>PyTorch itself, for a GPU or CUDA version that no download covers. Takes hours.</source>
        <translation>El propio PyTorch, para una GPU o versión de CUDA que ninguna descarga cubre. Tarda horas.</translation>
    </message>
    <message>
        <source>Build it in a new environment, and then build every extension again. Install cuDNN and MKL first, or it will be slow.</source>
        <translation>Compílalo en un entorno nuevo y luego recompila todas las extensiones. Instala antes cuDNN y MKL, o irá lento.</translation>
    </message>
    <message>
        <source>CUDA 12.9 crashes on one of PyTorch's files, so segment_reduce is left out.</source>
        <translation>CUDA 12.9 falla con un archivo de PyTorch, así que se omite segment_reduce.</translation>
    </message>
    <message>
        <source>Meta's library for 3D deep learning.</source>
        <translation>La biblioteca de Meta para aprendizaje profundo en 3D.</translation>
    </message>
    <message>
        <source>Keeps a Windows macro named "small" from breaking one of CUDA's headers.</source>
        <translation>Evita que una macro de Windows llamada "small" estropee un encabezado de CUDA.</translation>
    </message>
    <message>
        <source>Faster attention for image and video models, such as those in ComfyUI.</source>
        <translation>Atención más rápida para modelos de imagen y video, como los de ComfyUI.</translation>
    </message>
    <message>
        <source>On this GPU SageAttention runs through Triton alone, and needs triton-windows 3.2.</source>
        <translation>En esta GPU, SageAttention funciona solo mediante Triton y necesita triton-windows 3.2.</translation>
    </message>
    <message>
        <source>Removes a compiler option of the project that breaks at a space in your Python's folder.</source>
        <translation>Quita una opción de compilación del proyecto que falla con un espacio en la carpeta de tu Python.</translation>
    </message>
    <message>
        <source>In ComfyUI, start with --use-sage-attention. If Wan or Qwen-Image turn black, choose sageattn_qk_int8_pv_fp16_cuda in KJNodes.</source>
        <translation>Inicia ComfyUI con --use-sage-attention. Si Wan o Qwen-Image dan imágenes negras, elige sageattn_qk_int8_pv_fp16_cuda en KJNodes.</translation>
    </message>
    <message>
        <source>Four-bit attention for RTX 50 cards. Experimental.</source>
        <translation>Atención de cuatro bits para tarjetas RTX 50. Experimental.</translation>
    </message>
    <message>
        <source>On Windows it can build and then fail with "misaligned address". The GPU test shows whether yours does.</source>
        <translation>En Windows puede compilarse y luego fallar con "misaligned address". La prueba en la GPU muestra si es tu caso.</translation>
    </message>
    <message>
        <source>Finds each point's nearest neighbours when Gaussian splatting starts.</source>
        <translation>Busca los vecinos más cercanos de cada punto al iniciar Gaussian splatting.</translation>
    </message>
    <message>
        <source>Includes float.h, which older copies of this project forget.</source>
        <translation>Incluye float.h, que falta en las copias antiguas de este proyecto.</translation>
    </message>
    <message>
        <source>Sparse attention that speeds up video models. RadialAttention needs it.</source>
        <translation>Atención dispersa que acelera los modelos de video. RadialAttention la necesita.</translation>
    </message>
    <message>
        <source>Sparse convolutions for point clouds and 3D generators such as TRELLIS. Nothing is built.</source>
        <translation>Convoluciones dispersas para nubes de puntos y generadores 3D como TRELLIS. No se compila nada.</translation>
    </message>
    <message>
        <source>Small, fast neural networks and hash grids, used by NeRF tools.</source>
        <translation>Redes neuronales pequeñas y rápidas, y cuadrículas hash, que usan las herramientas NeRF.</translation>
    </message>
    <message>
        <source>Neighbour search and sampling for graphs and point clouds (PyTorch Geometric).</source>
        <translation>Búsqueda de vecinos y muestreo para grafos y nubes de puntos (PyTorch Geometric).</translation>
    </message>
    <message>
        <source>Faster half-precision linear layers (cublas_ops).</source>
        <translation>Capas lineales de media precisión más rápidas (cublas_ops).</translation>
    </message>
    <message>
        <source>Sums and maxima over groups of values, for graph networks (PyTorch Geometric).</source>
        <translation>Sumas y máximos sobre grupos de valores, para redes de grafos (PyTorch Geometric).</translation>
    </message>
    <message>
        <source>Shrinks models to eight or four bits inside PyTorch. Nothing is built.</source>
        <translation>Reduce modelos a ocho o cuatro bits dentro de PyTorch. No se compila nada.</translation>
    </message>
    <message>
        <source>On Windows, torchao has no kernels of its own, and uses those of torch and Triton.</source>
        <translation>En Windows, torchao no tiene kernels propios y usa los de torch y Triton.</translation>
    </message>
    <message>
        <source>Sparse convolutions for point clouds, from MIT. Nothing is built.</source>
        <translation>Convoluciones dispersas para nubes de puntos, del MIT. No se compila nada.</translation>
    </message>
    <message>
        <source>Image operators and models for PyTorch.</source>
        <translation>Operadores y modelos de imagen para PyTorch.</translation>
    </message>
    <message>
        <source>Compiled on this PC, torchvision cannot decode JPEG images on the GPU: Windows would not find the library for that, and every image function would fail.</source>
        <translation>Compilado en este PC, torchvision no puede decodificar imágenes JPEG en la GPU: Windows no encontraría la biblioteca necesaria y fallarían todas las funciones de imagen.</translation>
    </message>
    <message>
        <source>Compiled on this PC, torchvision.io will lack these image decoders, because their libraries are not installed: {missingFeatures}. Most programs read images with Pillow, and do not need them.</source>
        <translation>Si se compila en este PC, a torchvision.io le faltarán estos decodificadores de imagen, porque sus bibliotecas no están instaladas: {missingFeatures}. La mayoría de los programas leen las imágenes con Pillow y no los necesitan.</translation>
    </message>
    <message>
        <source>The GPU compiler that SageAttention and torch.compile need. Nothing is built.</source>
        <translation>El compilador para GPU que necesitan SageAttention y torch.compile. No se compila nada.</translation>
    </message>
    <message>
        <source>On Linux, Triton comes with torch.</source>
        <translation>En Linux, Triton viene con torch.</translation>
    </message>
    <message>
        <source>Puts voxels in order for TRELLIS, the 3D generator.</source>
        <translation>Ordena vóxeles para TRELLIS, el generador 3D.</translation>
    </message>
    <message>
        <source>Memory-saving attention and other building blocks for transformers.</source>
        <translation>Atención que ahorra memoria y otros componentes para transformers.</translation>
    </message>
    <message>
        <source>Python packages. Left empty, pip's own setting holds.</source>
        <translation>Paquetes de Python. Si se deja vacío, vale la configuración de pip.</translation>
    </message>
    <message>
        <source>torch and the packages that go with it.</source>
        <translation>torch y los paquetes que lo acompañan.</translation>
    </message>
    <message>
        <source>Ready wheels and source archives. The mirror's address is put in front of GitHub's.</source>
        <translation>Wheels precompilados y archivos de código fuente. La dirección del espejo se antepone a la de GitHub.</translation>
    </message>
    <message>
        <source>Some ready wheels.</source>
        <translation>Algunos wheels precompilados.</translation>
    </message>
    <message>
        <source>Sets {cudaSwitch}, so that the project does not leave out its code for the graphics card.</source>
        <translation>Define {cudaSwitch} para que el proyecto no omita su código para la tarjeta gráfica.</translation>
    </message>
    <message>
        <source>Sets {cudaOption}, so that the project does not leave out its code for the graphics card.</source>
        <translation>Define {cudaOption} para que el proyecto no omita su código para la tarjeta gráfica.</translation>
    </message>
    <message>
        <source>Sets {errorSwitch}, so that the project does not hide a failed compile.</source>
        <translation>Define {errorSwitch} para que el proyecto no oculte una compilación fallida.</translation>
    </message>
    <message>
        <source>Sets {buildSwitch}, so that the project compiles its code and does not download a wheel by itself.</source>
        <translation>Define {buildSwitch} para que el proyecto compile su código y no descargue un wheel por su cuenta.</translation>
    </message>
    <message>
        <source>This project's setup.py may download a wheel by itself. Torchwright tests what it gives like any other.</source>
        <translation>Puede que el setup.py de este proyecto descargue un wheel por su cuenta. Torchwright prueba el resultado como cualquier otro.</translation>
    </message>
    <message>
        <source>Skips a part of torch's headers that nvcc cannot compile on Windows.</source>
        <translation>Omite una parte de los encabezados de torch que nvcc no puede compilar en Windows.</translation>
    </message>
    <message>
        <source>Keeps a Windows macro named "small" from breaking one of torch's headers.</source>
        <translation>Evita que una macro de Windows llamada "small" estropee un encabezado de torch.</translation>
    </message>
    <message>
        <source>Switches on the newer MSVC preprocessor, which this CUDA version requires.</source>
        <translation>Activa el preprocesador nuevo de MSVC, que esta versión de CUDA exige.</translation>
    </message>
</context>
<context>
    <name>tw::Tr</name>
    <message>
        <source>Correct the file, or choose another one.</source>
        <translation>Corrige el archivo o elige otro.</translation>
    </message>
    <message>
        <source>%1 is nested too deeply.</source>
        <translation>%1 tiene demasiados niveles de anidación.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2.</source>
        <translation>%1 no es JSON válido: %2.</translation>
    </message>
    <message>
        <source>%1 must hold a JSON object.</source>
        <translation>%1 debe contener un objeto JSON.</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>debe ser texto entre comillas</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>debe ser true o false</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>debe ser un número entero</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>debe ser un número</translation>
    </message>
    <message>
        <source>must be a list of texts</source>
        <translation>debe ser una lista de textos</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>debe ser un objeto</translation>
    </message>
    <message>
        <source>must be a list of objects</source>
        <translation>debe ser una lista de objetos</translation>
    </message>
    <message>
        <source>In %1, the field "%2" %3.</source>
        <translation>En %1, el campo "%2" %3.</translation>
    </message>
    <message>
        <source>is not known</source>
        <translation>no se reconoce</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>This package comes only as a ready wheel, and none could be had.</source>
        <translation>Este paquete solo existe como wheel precompilado, y no se pudo conseguir ninguno.</translation>
    </message>
    <message>
        <source>Used the wheel of your earlier build %1.</source>
        <translation>Se usó el wheel de tu compilación anterior %1.</translation>
    </message>
    <message>
        <source>There is nothing to build in %1: it has no setup.py or pyproject.toml.</source>
        <translation>No hay nada que compilar en %1: no tiene setup.py ni pyproject.toml.</translation>
    </message>
    <message>
        <source>Choose the folder that holds one of them.</source>
        <translation>Elige la carpeta que contenga uno de ellos.</translation>
    </message>
    <message>
        <source>The new package failed its test and is still installed.</source>
        <translation>El paquete nuevo no pasó la prueba y sigue instalado.</translation>
    </message>
    <message>
        <source>Running the failed command by itself</source>
        <translation>Ejecutando por separado el comando que falló</translation>
    </message>
    <message>
        <source>The wheel was built, but holds no CUDA kernels.</source>
        <translation>El wheel se compiló, pero no contiene kernels de CUDA.</translation>
    </message>
    <message>
        <source>Install %1 %2</source>
        <translation>Instalar %1 %2</translation>
    </message>
    <message>
        <source>It asks for %1. It was built for the torch that you have, which stays.</source>
        <translation>Pide %1. Se compiló para el torch que tienes, que se conserva.</translation>
    </message>
    <message>
        <source>The wheel of the last attempt only lacked other packages, so it is not compiled again.</source>
        <translation>Al wheel del último intento solo le faltaban otros paquetes, así que no se vuelve a compilar.</translation>
    </message>
    <message>
        <source>A build never replaces your torch. Install this wheel into a new environment.</source>
        <translation>Una compilación nunca reemplaza tu torch. Instala este wheel en un entorno nuevo.</translation>
    </message>
    <message>
        <source>The ready wheel failed its test, so the package is built from source.</source>
        <translation>El wheel precompilado no pasó la prueba, así que el paquete se compila desde el código fuente.</translation>
    </message>
    <message>
        <source>Choose another version, or give the project's git URL.</source>
        <translation>Elige otra versión o indica la URL git del proyecto.</translation>
    </message>
    <message>
        <source>The index has no source of this version to compile, and no wheel that could be used.</source>
        <translation>El índice no tiene código fuente de esta versión para compilar, ni un wheel que se pueda usar.</translation>
    </message>
    <message>
        <source>Check the address, or download the wheel and choose its file.</source>
        <translation>Revisa la dirección, o descarga el wheel y elige su archivo.</translation>
    </message>
    <message>
        <source>Used %1, published by %2.</source>
        <translation>Se usó %1, publicado por %2.</translation>
    </message>
    <message>
        <source>No Python is chosen.</source>
        <translation>No se ha elegido ningún Python.</translation>
    </message>
    <message>
        <source>Choose the python.exe that runs your application.</source>
        <translation>Elige el python.exe que ejecuta tu aplicación.</translation>
    </message>
    <message>
        <source>That build is still running.</source>
        <translation>Esa compilación sigue en curso.</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it first.</source>
        <translation>Espera a que termine o cancélala primero.</translation>
    </message>
    <message>
        <source>The build could not go on with the fix %1: %2</source>
        <translation>La compilación no pudo continuar con la solución %1: %2</translation>
    </message>
    <message>
        <source>Where the project asks nvcc for %1, it was given %2.</source>
        <translation>Donde el proyecto le pide %1 a nvcc, se le pasó %2.</translation>
    </message>
    <message>
        <source>It allows no more requests for now.</source>
        <translation>No admite más solicitudes por ahora.</translation>
    </message>
    <message>
        <source>Try again in an hour.</source>
        <translation>Reinténtalo en una hora.</translation>
    </message>
    <message>
        <source>%1 gave an answer that cannot be read.</source>
        <translation>%1 dio una respuesta ilegible.</translation>
    </message>
    <message>
        <source>Check the address, your connection and your proxy, and try again.</source>
        <translation>Revisa la dirección, tu conexión y tu proxy, y reinténtalo.</translation>
    </message>
    <message>
        <source>%1 has no branch, tag or commit %2.</source>
        <translation>%1 no tiene ninguna rama, etiqueta ni commit %2.</translation>
    </message>
    <message>
        <source>Choose another version.</source>
        <translation>Elige otra versión.</translation>
    </message>
    <message>
        <source>%1 lies outside the source's folder.</source>
        <translation>%1 está fuera de la carpeta del código fuente.</translation>
    </message>
    <message>
        <source>Build and install it instead.</source>
        <translation>En su lugar, compílalo e instálalo.</translation>
    </message>
    <message>
        <source>The build made no compiled file, so there is nothing to put in place.</source>
        <translation>La compilación no generó ningún archivo compilado, así que no hay nada que colocar.</translation>
    </message>
    <message>
        <source>Unpacking packages</source>
        <translation>Descomprimiendo paquetes</translation>
    </message>
    <message>
        <source>Put the compiled files of %1 into %2</source>
        <translation>Colocar los archivos compilados de %1 en %2</translation>
    </message>
    <message>
        <source>It holds no code for a GPU of architecture %1, only for %2.</source>
        <translation>No contiene código para una GPU de arquitectura %1, solo para %2.</translation>
    </message>
    <message>
        <source>These of its files hold code only for other GPUs: %1.</source>
        <translation>Estos archivos del paquete solo contienen código para otras GPU: %1.</translation>
    </message>
    <message>
        <source>The temporary folder has no room to unpack %1.</source>
        <translation>La carpeta temporal no tiene espacio para descomprimir %1.</translation>
    </message>
    <message>
        <source>Free some disk space, and try again.</source>
        <translation>Libera espacio en el disco y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>%1 is not a wheel, or is damaged.</source>
        <translation>%1 no es un wheel, o está dañado.</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>Vuelve a descargarlo.</translation>
    </message>
    <message>
        <source>"%1" is neither a file, nor a module or package of this Python.</source>
        <translation>"%1" no es un archivo, ni un módulo o paquete de este Python.</translation>
    </message>
    <message>
        <source>Give a .whl, .pyd, .dll or .so file, or the name that the program imports.</source>
        <translation>Indica un archivo .whl, .pyd, .dll o .so, o el nombre que importa el programa.</translation>
    </message>
    <message>
        <source>%1 needs the symbol %2, which none of its libraries has.</source>
        <translation>%1 necesita el símbolo %2, que no está en ninguna de sus bibliotecas.</translation>
    </message>
    <message>
        <source>%1 needs %2, which is in none of the folders that are searched.</source>
        <translation>%1 necesita %2, que no está en ninguna de las carpetas donde se busca.</translation>
    </message>
    <message>
        <source>%1 needs %2, which is damaged, is locked, or is for another processor.</source>
        <translation>%1 necesita %2, que está dañado, está bloqueado o es para otro procesador.</translation>
    </message>
    <message>
        <source>%1 needs the symbol %2, which %3 lacks.</source>
        <translation>%1 necesita el símbolo %2, que falta en %3.</translation>
    </message>
    <message>
        <source>That copy is loaded because its folder is on %1.</source>
        <translation>Esa copia se carga porque su carpeta está en %1.</translation>
    </message>
    <message>
        <source>%1 would do, but the search does not get that far.</source>
        <translation>%1 serviría, pero la búsqueda no llega hasta ahí.</translation>
    </message>
    <message>
        <source>%1 was made for another Python or system (%2).</source>
        <translation>%1 se hizo para otro Python u otro sistema (%2).</translation>
    </message>
    <message>
        <source>%1 is damaged, or is for another system or processor.</source>
        <translation>%1 está dañado, o es para otro sistema o procesador.</translation>
    </message>
    <message>
        <source>These files would not load, but the package can probably do without: %1.</source>
        <translation>Estos archivos no se cargarían, pero el paquete probablemente no los necesite: %1.</translation>
    </message>
    <message>
        <source>The package imports, but its file %1 does not load here: %2</source>
        <translation>El paquete se importa, pero su archivo %1 no se carga aquí: %2</translation>
    </message>
    <message>
        <source>Beside the package, the wheel holds %1. Not all of that imports by itself: %2</source>
        <translation>Además del paquete, el wheel contiene %1. No todo eso se puede importar por separado: %2</translation>
    </message>
    <message>
        <source>The compiled code loads. The package's Python code uses a name that your torch does not have, at %1: %2</source>
        <translation>El código compilado se carga. El código Python del paquete usa un nombre que tu torch no tiene, en %1: %2</translation>
    </message>
    <message>
        <source>The compiled code loads. It is the Python code that fails, at %1: %2</source>
        <translation>El código compilado se carga. Lo que falla es el código Python, en %1: %2</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>Importando %1</translation>
    </message>
    <message>
        <source>Testing it on the GPU</source>
        <translation>Probando en la GPU</translation>
    </message>
    <message>
        <source>These tools passed a trial compile before.</source>
        <translation>Estas herramientas ya pasaron una compilación de prueba.</translation>
    </message>
    <message>
        <source>The compiled files are in %1. Nothing was installed.</source>
        <translation>Los archivos compilados están en %1. No se instaló nada.</translation>
    </message>
    <message>
        <source>They load, but the Python code around them fails: %1</source>
        <translation>Se cargan, pero el código Python que los acompaña falla: %1</translation>
    </message>
    <message>
        <source>They load from there; not tested on a GPU.</source>
        <translation>Se cargan desde ahí; no se probaron en una GPU.</translation>
    </message>
    <message>
        <source>The wheel is ready. It was not installed or tested.</source>
        <translation>El wheel está listo. No se instaló ni se probó.</translation>
    </message>
    <message>
        <source>The wheel was made. It was not installed or tested.</source>
        <translation>Se creó el wheel. No se instaló ni se probó.</translation>
    </message>
    <message>
        <source>Installed, and it passed its test on the GPU.</source>
        <translation>Se instaló y pasó la prueba en la GPU.</translation>
    </message>
    <message>
        <source>Installed. It imports; not tested on a GPU.</source>
        <translation>Instalado. Se importa bien; no se probó en una GPU.</translation>
    </message>
    <message>
        <source>It still needs: %1.</source>
        <translation>Aún necesita: %1.</translation>
    </message>
    <message>
        <source>Torchwright was closed before the build ended.</source>
        <translation>Torchwright se cerró antes de que terminara la compilación.</translation>
    </message>
    <message>
        <source>The new package is still installed, and may be untested. To take it back, undo change %1.</source>
        <translation>El paquete nuevo sigue instalado y puede que no se haya probado. Para revertirlo, deshaz el cambio %1.</translation>
    </message>
    <message>
        <source>The new package had not passed its test, so it was taken back.</source>
        <translation>El paquete nuevo aún no había pasado su prueba, así que se revirtió su instalación.</translation>
    </message>
    <message>
        <source>Looking at this PC</source>
        <translation>Examinando este PC</translation>
    </message>
    <message>
        <source>Applying the fix</source>
        <translation>Aplicando la solución</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planificando</translation>
    </message>
    <message>
        <source>Looking for a ready wheel</source>
        <translation>Buscando un wheel precompilado</translation>
    </message>
    <message>
        <source>Getting the source</source>
        <translation>Obteniendo el código fuente</translation>
    </message>
    <message>
        <source>Trial compile</source>
        <translation>Compilación de prueba</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>Compilando</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>Instalando</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Probando</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelada</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrumpida</translation>
    </message>
    <message>
        <source>The build is running.</source>
        <translation>La compilación está en curso.</translation>
    </message>
    <message>
        <source>This cannot be built on this PC yet. Nothing was compiled.</source>
        <translation>Esto aún no se puede compilar en este PC. No se compiló nada.</translation>
    </message>
    <message>
        <source>The build was cancelled. Your installed packages are as they were.</source>
        <translation>Se canceló la compilación. Tus paquetes instalados siguen igual.</translation>
    </message>
    <message>
        <source>The build failed. Your installed packages are as they were.</source>
        <translation>La compilación falló. Tus paquetes instalados siguen igual.</translation>
    </message>
    <message>
        <source>There is no build yet.</source>
        <translation>Aún no hay ninguna compilación.</translation>
    </message>
    <message>
        <source>Build a package first, or choose a log.</source>
        <translation>Compila primero un paquete o elige un registro.</translation>
    </message>
    <message>
        <source>There is no build %1.</source>
        <translation>No existe la compilación %1.</translation>
    </message>
    <message>
        <source>The history lists the builds.</source>
        <translation>El historial muestra las compilaciones.</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 ya no existe.</translation>
    </message>
    <message>
        <source>Put it back, or choose the package again.</source>
        <translation>Vuelve a ponerlo en su lugar o elige el paquete de nuevo.</translation>
    </message>
    <message>
        <source>The recipe %1 is missing or damaged.</source>
        <translation>La receta %1 falta o está dañada.</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compilador</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>Toolkit de CUDA</translation>
    </message>
    <message>
        <source>GPU architectures</source>
        <translation>Arquitecturas de GPU</translation>
    </message>
    <message>
        <source>The exact commands</source>
        <translation>Los comandos exactos</translation>
    </message>
    <message>
        <source>What needs fixing</source>
        <translation>Lo que hay que solucionar</translation>
    </message>
    <message>
        <source>Publishers</source>
        <translation>Proveedores</translation>
    </message>
    <message>
        <source>The plan is no longer the one that you reviewed. These parts differ: %1.</source>
        <translation>El plan ya no es el que revisaste. Estas partes son distintas: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. Go back, and review the new plan.</source>
        <translation>No se cambió nada. Vuelve atrás y revisa el plan nuevo.</translation>
    </message>
    <message>
        <source>It imports %1, which it does not list as a requirement.</source>
        <translation>Importa %1, que no figura entre sus requisitos.</translation>
    </message>
    <message>
        <source>Only git can fetch the submodule %1 from %2.</source>
        <translation>Solo git puede obtener el submódulo %1 de %2.</translation>
    </message>
    <message>
        <source>Install it from https://git-scm.com, or download the source and choose its folder.</source>
        <translation>Instálalo desde https://git-scm.com, o descarga el código fuente y elige su carpeta.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>Descargando %1</translation>
    </message>
    <message>
        <source>The build %1 changed nothing in its source, so it has no patch.</source>
        <translation>La compilación %1 no cambió nada en su código fuente, así que no tiene parche.</translation>
    </message>
    <message>
        <source>If it took a ready wheel, build it again from source.</source>
        <translation>Si usó un wheel precompilado, vuelve a compilar desde el código fuente.</translation>
    </message>
    <message>
        <source>Patched the build's copy of the source: %1</source>
        <translation>Se parcheó la copia del código fuente de la compilación: %1</translation>
    </message>
    <message>
        <source>The patch "%1" changed nothing in this source.</source>
        <translation>El parche "%1" no cambió nada en este código fuente.</translation>
    </message>
    <message>
        <source>A wheel holds no source to build.</source>
        <translation>Un wheel no contiene código fuente que compilar.</translation>
    </message>
    <message>
        <source>git failed</source>
        <translation>git falló</translation>
    </message>
    <message>
        <source>%1 cannot be reached, or is no git repository.</source>
        <translation>No se puede acceder a %1, o no es un repositorio git.</translation>
    </message>
    <message>
        <source>Check the address and your internet connection.</source>
        <translation>Revisa la dirección y tu conexión a internet.</translation>
    </message>
    <message>
        <source>The package's submodules cannot be fetched.</source>
        <translation>No se pueden obtener los submódulos del paquete.</translation>
    </message>
    <message>
        <source>Check your internet connection and try again.</source>
        <translation>Revisa tu conexión a internet y reinténtalo.</translation>
    </message>
    <message>
        <source>This source needs git, which is not installed.</source>
        <translation>Este código fuente necesita git, que no está instalado.</translation>
    </message>
    <message>
        <source>Trying a download without git.</source>
        <translation>Se intenta una descarga sin git.</translation>
    </message>
    <message>
        <source>Build it from its git address instead.</source>
        <translation>Compílalo desde su dirección git.</translation>
    </message>
    <message>
        <source>This source is no git clone, so its submodules cannot be fetched.</source>
        <translation>Este código fuente no es un clon de git, así que no se pueden obtener sus submódulos.</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>no se puede crear la carpeta</translation>
    </message>
    <message>
        <source>%1 is larger than 2 GB.</source>
        <translation>%1 ocupa más de 2 GB.</translation>
    </message>
    <message>
        <source>Copy the part around the first error into a new file, and open that.</source>
        <translation>Copia la parte que rodea al primer error en un archivo nuevo y ábrelo.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>Choose the build's log file.</source>
        <translation>Elige el archivo de registro de la compilación.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 no es un archivo de texto.</translation>
    </message>
    <message>
        <source>Unpack it if it is an archive, or copy the build's output as text.</source>
        <translation>Descomprímelo si está comprimido, o copia la salida de la compilación como texto.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 no contiene nada.</translation>
    </message>
    <message>
        <source>Copy all that the build printed, and try again.</source>
        <translation>Copia todo lo que mostró la compilación y reinténtalo.</translation>
    </message>
    <message>
        <source>%1 is saved as %2, and not as plain text.</source>
        <translation>%1 está guardado como %2, y no como texto sin formato.</translation>
    </message>
    <message>
        <source>Open it, select and copy the log's text, and paste that.</source>
        <translation>Ábrelo, selecciona y copia el texto del registro, y pega ese texto.</translation>
    </message>
    <message>
        <source>Reading the log</source>
        <translation>Leyendo el registro</translation>
    </message>
    <message>
        <source>%1 is a folder.</source>
        <translation>%1 es una carpeta.</translation>
    </message>
    <message>
        <source>This log is not all UTF-8, so letters may have been lost.</source>
        <translation>No todo este registro está en UTF-8, así que pueden haberse perdido letras.</translation>
    </message>
    <message>
        <source>This log is not all %1, so letters may have been lost.</source>
        <translation>No todo este registro está en %1, así que pueden haberse perdido letras.</translation>
    </message>
    <message>
        <source>From line %1 on, too many lines look like known errors to check each in full, so a cause may have been missed. If the answer does not fit, copy the part around the first error into a new file.</source>
        <translation>A partir de la línea %1, hay demasiadas líneas parecidas a errores conocidos para revisar cada una a fondo, así que puede haberse pasado por alto una causa. Si la respuesta no encaja, copia en un archivo nuevo la parte que rodea al primer error.</translation>
    </message>
    <message>
        <source>This would change nothing in the build.</source>
        <translation>Esto no cambiaría nada en la compilación.</translation>
    </message>
    <message>
        <source>Try another fix.</source>
        <translation>Prueba otra solución.</translation>
    </message>
    <message>
        <source>The patch "%1", on a copy of the source</source>
        <translation>El parche "%1", en una copia del código fuente</translation>
    </message>
    <message>
        <source>The next build uses %1.</source>
        <translation>La próxima compilación usará %1.</translation>
    </message>
    <message>
        <source>Only the next build changes; your files stay as they are.</source>
        <translation>Solo cambia la próxima compilación; tus archivos siguen igual.</translation>
    </message>
    <message>
        <source>No other installed CUDA toolkit fits.</source>
        <translation>Ningún otro toolkit de CUDA instalado es compatible.</translation>
    </message>
    <message>
        <source>No other installed MSVC toolset fits.</source>
        <translation>Ningún otro conjunto de herramientas MSVC instalado es compatible.</translation>
    </message>
    <message>
        <source>The build already compiles one file at a time.</source>
        <translation>Los archivos ya se compilan de uno en uno.</translation>
    </message>
    <message>
        <source>Files compiled at a time: %1.</source>
        <translation>Archivos compilados a la vez: %1.</translation>
    </message>
    <message>
        <source>No architecture suits the GPU, torch and CUDA alike.</source>
        <translation>Ninguna arquitectura sirve a la vez para la GPU, torch y CUDA.</translation>
    </message>
    <message>
        <source>The next build runs in a short, plainly named folder.</source>
        <translation>La próxima compilación se hará en una carpeta de nombre corto y simple.</translation>
    </message>
    <message>
        <source>The next build reuses nothing from earlier ones.</source>
        <translation>La próxima compilación no reutilizará nada de las anteriores.</translation>
    </message>
    <message>
        <source>This source is not a git repository with submodules.</source>
        <translation>Este código fuente no es un repositorio git con submódulos.</translation>
    </message>
    <message>
        <source>Build from the project's git URL instead.</source>
        <translation>Compila desde la URL git del proyecto.</translation>
    </message>
    <message>
        <source>The next build fetches all git submodules.</source>
        <translation>La próxima compilación obtendrá todos los submódulos de git.</translation>
    </message>
    <message>
        <source>This source has no other versions to choose from.</source>
        <translation>Este código fuente no tiene otras versiones para elegir.</translation>
    </message>
    <message>
        <source>"%1" is not a version.</source>
        <translation>"%1" no es una versión.</translation>
    </message>
    <message>
        <source>Torchwright never runs a command from a pasted log.</source>
        <translation>Torchwright nunca ejecuta un comando de un registro pegado.</translation>
    </message>
    <message>
        <source>Build the package with Torchwright.</source>
        <translation>Compila el paquete con Torchwright.</translation>
    </message>
    <message>
        <source>The command that failed runs once more, by itself.</source>
        <translation>El comando que falló se ejecuta otra vez, por separado.</translation>
    </message>
    <message>
        <source>The installer from %1 has no valid signature of Microsoft's, and was not started.</source>
        <translation>El instalador de %1 no tiene una firma válida de Microsoft y no se ha iniciado.</translation>
    </message>
    <message>
        <source>Try again. If it happens again, a proxy or a virus scanner may be changing downloads.</source>
        <translation>Reinténtalo. Si se repite, puede que un proxy o un antivirus esté alterando las descargas.</translation>
    </message>
    <message>
        <source>%1 is already installed.</source>
        <translation>%1 ya está instalado.</translation>
    </message>
    <message>
        <source>Starts Microsoft's installer for %1. Windows asks for administrator rights.</source>
        <translation>Inicia el instalador de Microsoft para %1. Windows pedirá permisos de administrador.</translation>
    </message>
    <message>
        <source>These caches are empty.</source>
        <translation>Estas cachés están vacías.</translation>
    </message>
    <message>
        <source>The files in these folders are removed, and kept for undo.</source>
        <translation>Los archivos de estas carpetas se quitan y se guardan para poder deshacer el cambio.</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>%1 no tiene %2.</translation>
    </message>
    <message>
        <source>Follow its steps by hand.</source>
        <translation>Sigue sus pasos a mano.</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>está dañado</translation>
    </message>
    <message>
        <source>Torchwright cannot do "%1" for you.</source>
        <translation>Torchwright no puede hacer "%1" por ti.</translation>
    </message>
    <message>
        <source>The fix "%1" needs a newer Torchwright.</source>
        <translation>La solución "%1" necesita un Torchwright más reciente.</translation>
    </message>
    <message>
        <source>"%1" would now do something other than its preview showed, so it was not applied.</source>
        <translation>"%1" haría ahora algo distinto de lo que mostró su vista previa, así que no se aplicó.</translation>
    </message>
    <message>
        <source>Look at the new preview, and agree again.</source>
        <translation>Mira la nueva vista previa y acepta de nuevo.</translation>
    </message>
    <message>
        <source>%1, from %2 (%3), into %4</source>
        <translation>%1, de %2 (%3), en %4</translation>
    </message>
    <message>
        <source>You can take it back afterwards, under Changes.</source>
        <translation>Puedes revertirlo después, en Cambios.</translation>
    </message>
    <message>
        <source>This build lacks no tool that Torchwright can fetch.</source>
        <translation>A esta compilación no le falta ninguna herramienta que Torchwright pueda obtener.</translation>
    </message>
    <message>
        <source>%1 %2 is installed in %3. A program sees only its own Python's packages.</source>
        <translation>%1 %2 está instalado en %3. Un programa solo ve los paquetes de su propio Python.</translation>
    </message>
    <message>
        <source>This log comes from %1, and this PC runs %2. A fix here changes nothing there.</source>
        <translation>Este registro viene de %1, y este PC usa %2. Una solución aplicada aquí no cambia nada allí.</translation>
    </message>
    <message>
        <source>This log comes from the Python in %1, but fixes would change the one in %2.</source>
        <translation>Este registro viene del Python de %1, pero las soluciones cambiarían el de %2.</translation>
    </message>
    <message>
        <source>This log comes from Python %1, but fixes would change Python %2 in %3.</source>
        <translation>Este registro viene de Python %1, pero las soluciones cambiarían Python %2 en %3.</translation>
    </message>
    <message>
        <source>There is no fix %1.</source>
        <translation>No existe la solución %1.</translation>
    </message>
    <message>
        <source>The fixes are: %1.</source>
        <translation>Las soluciones son: %1.</translation>
    </message>
    <message>
        <source>It is not known which package is needed.</source>
        <translation>No se sabe qué paquete hace falta.</translation>
    </message>
    <message>
        <source>"%1" is not the name of a package.</source>
        <translation>"%1" no es un nombre de paquete.</translation>
    </message>
    <message>
        <source>This would replace torch, so nothing was changed.</source>
        <translation>Esto reemplazaría torch, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>Replacing torch is a fix of its own.</source>
        <translation>Reemplazar torch es una solución aparte.</translation>
    </message>
    <message>
        <source>Your torch needs %1, so this version would not work with it.</source>
        <translation>Tu torch necesita %1, así que esta versión no funcionaría con él.</translation>
    </message>
    <message>
        <source>This Python has no torch.</source>
        <translation>Este Python no tiene torch.</translation>
    </message>
    <message>
        <source>No known triton-windows fits this system and torch.</source>
        <translation>Ningún triton-windows conocido es compatible con este sistema y torch.</translation>
    </message>
    <message>
        <source>These have no wheel for this Python, and must be built as packages of their own: %1.</source>
        <translation>Estos no tienen wheel para este Python y deben compilarse como paquetes aparte: %1.</translation>
    </message>
    <message>
        <source>Installed: %1.</source>
        <translation>Se instaló: %1.</translation>
    </message>
    <message>
        <source>It also asks for %1, which was left as it is.</source>
        <translation>También pide %1, que se dejó como estaba.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>Downloads these and installs them into %1.</source>
        <translation>Descarga lo siguiente y lo instala en %1.</translation>
    </message>
    <message>
        <source>%1, in place of version %2</source>
        <translation>%1, en lugar de la versión %2</translation>
    </message>
    <message>
        <source>Packages that these need, where they are missing or do not fit</source>
        <translation>Los paquetes que estos necesitan, si faltan o no son compatibles</translation>
    </message>
    <message>
        <source>Packages that these need, where they are missing</source>
        <translation>Los paquetes que estos necesitan, si faltan</translation>
    </message>
    <message>
        <source>Nothing is compiled: a package that would need it is left out, and named afterwards</source>
        <translation>No se compila nada: si un paquete lo necesita, se omite y se indica al final</translation>
    </message>
    <message>
        <source>"%1" is not a requirement.</source>
        <translation>"%1" no es un requisito.</translation>
    </message>
    <message>
        <source>Give one on each line, such as: numpy&gt;=1.24</source>
        <translation>Indica uno por línea, como: numpy&gt;=1.24</translation>
    </message>
    <message>
        <source>The project takes it from an address of its own. Build it from there.</source>
        <translation>El proyecto lo obtiene de una dirección propia. Compílalo desde ahí.</translation>
    </message>
    <message>
        <source>On PyPI that name is another project's. See the README for its source.</source>
        <translation>En PyPI, ese nombre es de otro proyecto. Busca su origen en el README.</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>Se omite %1. %2</translation>
    </message>
    <message>
        <source>Its version must go with your torch.</source>
        <translation>Su versión debe ser compatible con tu torch.</translation>
    </message>
    <message>
        <source>There are more than %1 requirements.</source>
        <translation>Son más de %1 requisitos.</translation>
    </message>
    <message>
        <source>All of these packages are already installed.</source>
        <translation>Todos estos paquetes ya están instalados.</translation>
    </message>
    <message>
        <source>%1 does not hold the text that this patch mends.</source>
        <translation>%1 no contiene el texto que corrige este parche.</translation>
    </message>
    <message>
        <source>%1 needs no patch.</source>
        <translation>%1 no necesita ningún parche.</translation>
    </message>
    <message>
        <source>One file of torch is patched; the old one is kept for undo.</source>
        <translation>Se parchea un archivo de torch; el anterior se guarda para poder deshacerlo.</translation>
    </message>
    <message>
        <source>%1 is patched.</source>
        <translation>%1 está parcheado.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 no existe.</translation>
    </message>
    <message>
        <source>From now on, start your application with %1.</source>
        <translation>A partir de ahora, inicia tu aplicación con %1.</translation>
    </message>
    <message>
        <source>One new file is made, as a copy of %1.</source>
        <translation>Se crea un archivo nuevo, como copia de %1.</translation>
    </message>
    <message>
        <source>This Python has no torch with CUDA.</source>
        <translation>Este Python no tiene un torch con CUDA.</translation>
    </message>
    <message>
        <source>NVIDIA offers CUDA %1 only as an installer.</source>
        <translation>NVIDIA solo ofrece CUDA %1 como instalador.</translation>
    </message>
    <message>
        <source>Microsoft may have changed its downloads. Use the fix that starts Microsoft's installer for the Build Tools.</source>
        <translation>Puede que Microsoft haya cambiado sus descargas. Usa la solución que inicia el instalador de Microsoft para las Build Tools.</translation>
    </message>
    <message>
        <source>The disk is full: the tools need about %1 in %2, and %3 is free.</source>
        <translation>El disco está lleno: las herramientas necesitan unos %1 en %2, y hay %3 libres.</translation>
    </message>
    <message>
        <source>Free some space, or choose a data folder on another drive in Settings.</source>
        <translation>Libera espacio o elige en Ajustes una carpeta de datos en otra unidad.</translation>
    </message>
    <message>
        <source>Choose another package index in Settings, or try again later.</source>
        <translation>Elige otro índice de paquetes en Ajustes o reinténtalo más tarde.</translation>
    </message>
    <message>
        <source>%1 gives no hash for %2.</source>
        <translation>%1 no da ningún hash para %2.</translation>
    </message>
    <message>
        <source>About %1 to download and %2 on disk. It takes about %3 min on a usual connection.</source>
        <translation>Unos %1 de descarga y %2 en disco. Tarda unos %3 min con una conexión normal.</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>Buscando %1</translation>
    </message>
    <message>
        <source>Downloads %1 from %2.</source>
        <translation>Descarga %1 de %2.</translation>
    </message>
    <message>
        <source>This fix is for Windows only.</source>
        <translation>Esta solución es solo para Windows.</translation>
    </message>
    <message>
        <source>Install %1 with your system's package manager.</source>
        <translation>Instala %1 con el administrador de paquetes de tu sistema.</translation>
    </message>
    <message>
        <source>This Python has its headers and import library.</source>
        <translation>Este Python tiene sus encabezados y su biblioteca de importación.</translation>
    </message>
    <message>
        <source>Downloads Python %1 from NuGet, and adds only these folders.</source>
        <translation>Descarga Python %1 de NuGet y agrega solo estas carpetas.</translation>
    </message>
    <message>
        <source>Microsoft offers no compiler that fits this build.</source>
        <translation>Microsoft no ofrece ningún compilador adecuado para esta compilación.</translation>
    </message>
    <message>
        <source>No known torch fits this GPU, driver and Python together.</source>
        <translation>Ningún torch conocido es compatible a la vez con esta GPU, este controlador y este Python.</translation>
    </message>
    <message>
        <source>Installs the copy that you kept into %1.</source>
        <translation>Instala en %1 la copia que guardaste.</translation>
    </message>
    <message>
        <source>It is not known which torch you had before.</source>
        <translation>No se sabe qué torch tenías antes.</translation>
    </message>
    <message>
        <source>Undoes "%1". If its files have changed since, torch %2 is downloaded instead.</source>
        <translation>Deshace "%1". Si sus archivos cambiaron desde entonces, se descarga torch %2 en su lugar.</translation>
    </message>
    <message>
        <source>%1 cannot create environments.</source>
        <translation>%1 no puede crear entornos.</translation>
    </message>
    <message>
        <source>The new environment would have Python %1, which is too old as well.</source>
        <translation>El entorno nuevo tendría Python %1, que también es demasiado antiguo.</translation>
    </message>
    <message>
        <source>Choose a newer Python first.</source>
        <translation>Elige primero un Python más nuevo.</translation>
    </message>
    <message>
        <source>From now on, use %1.</source>
        <translation>A partir de ahora, usa %1.</translation>
    </message>
    <message>
        <source>This Python lacks %1.</source>
        <translation>A este Python le falta %1.</translation>
    </message>
    <message>
        <source>A copy of torch %1 is in %2.</source>
        <translation>Hay una copia de torch %1 en %2.</translation>
    </message>
    <message>
        <source>Packs %1 into a new folder. Nothing is downloaded, and your Python stays as it is.</source>
        <translation>Empaqueta %1 en una carpeta nueva. No se descarga nada, y tu Python sigue igual.</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished, but the toolset is still missing.</source>
        <translation>El instalador de Microsoft terminó, pero aún falta el conjunto de herramientas.</translation>
    </message>
    <message>
        <source>No installed Visual Studio offers what is needed.</source>
        <translation>Ningún Visual Studio instalado ofrece lo necesario.</translation>
    </message>
    <message>
        <source>Install Microsoft's Build Tools for C++.</source>
        <translation>Instala las Build Tools de Microsoft para C++.</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished.</source>
        <translation>El instalador de Microsoft terminó.</translation>
    </message>
    <message>
        <source>Microsoft's installer has finished. Restart Windows before you build.</source>
        <translation>El instalador de Microsoft terminó. Reinicia Windows antes de compilar.</translation>
    </message>
    <message>
        <source>Microsoft's installer needs administrator rights.</source>
        <translation>El instalador de Microsoft necesita permisos de administrador.</translation>
    </message>
    <message>
        <source>Ask this computer's administrator.</source>
        <translation>Consulta al administrador de este equipo.</translation>
    </message>
    <message>
        <source>Another installation is running.</source>
        <translation>Hay otra instalación en curso.</translation>
    </message>
    <message>
        <source>Let it finish, close it, and try again.</source>
        <translation>Deja que termine, ciérrala y reinténtalo.</translation>
    </message>
    <message>
        <source>Visual Studio is in use.</source>
        <translation>Visual Studio está en uso.</translation>
    </message>
    <message>
        <source>Close it and every build, and try again.</source>
        <translation>Ciérralo, junto con todas las compilaciones, y reinténtalo.</translation>
    </message>
    <message>
        <source>This computer does not meet Visual Studio's requirements.</source>
        <translation>Este equipo no cumple los requisitos de Visual Studio.</translation>
    </message>
    <message>
        <source>Start "Visual Studio Installer" to see why.</source>
        <translation>Abre "Visual Studio Installer" para ver el motivo.</translation>
    </message>
    <message>
        <source>%1 failed with exit code %2.</source>
        <translation>%1 falló con el código de salida %2.</translation>
    </message>
    <message>
        <source>Waiting for Microsoft's installer</source>
        <translation>Esperando al instalador de Microsoft</translation>
    </message>
    <message>
        <source>Some file paths in %1 would be too long for Windows, so nothing was changed.</source>
        <translation>Algunas rutas de archivo en %1 serían demasiado largas para Windows, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>Use a Python whose folder has a shorter path, or switch on the Windows setting LongPathsEnabled.</source>
        <translation>Usa un Python cuya carpeta tenga una ruta más corta, o activa el ajuste LongPathsEnabled de Windows.</translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation>%1 está estorbando.</translation>
    </message>
    <message>
        <source>Move it elsewhere and try again.</source>
        <translation>Muévelo a otro lugar y reinténtalo.</translation>
    </message>
    <message>
        <source>Checking files</source>
        <translation>Comprobando archivos</translation>
    </message>
    <message>
        <source>It is left as it is. Undo later changes first, or reinstall the package.</source>
        <translation>Se deja como está. Deshaz primero los cambios posteriores o reinstala el paquete.</translation>
    </message>
    <message>
        <source>%1 has changed since, perhaps by an update.</source>
        <translation>%1 cambió desde entonces, quizá por una actualización.</translation>
    </message>
    <message>
        <source>The backup of %1 is missing or damaged.</source>
        <translation>La copia de seguridad de %1 falta o está dañada.</translation>
    </message>
    <message>
        <source>A running program uses %1, so nothing was changed.</source>
        <translation>Un programa abierto está usando %1, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>Close ComfyUI and every other program that runs this Python, and try again.</source>
        <translation>Cierra ComfyUI y cualquier otro programa que use este Python, y reinténtalo.</translation>
    </message>
    <message>
        <source>Putting files in place</source>
        <translation>Colocando archivos</translation>
    </message>
    <message>
        <source>There is no change "%1".</source>
        <translation>No existe el cambio "%1".</translation>
    </message>
    <message>
        <source>The history lists all changes.</source>
        <translation>El historial muestra todos los cambios.</translation>
    </message>
    <message>
        <source>"%1" is already undone.</source>
        <translation>"%1" ya se deshizo.</translation>
    </message>
    <message>
        <source>There is no change to undo.</source>
        <translation>No hay ningún cambio que deshacer.</translation>
    </message>
    <message>
        <source>Another Torchwright is still testing "%1".</source>
        <translation>Otro Torchwright todavía está probando "%1".</translation>
    </message>
    <message>
        <source>Wait until it has finished, or cancel it there.</source>
        <translation>Espera a que termine o cancélalo allí.</translation>
    </message>
    <message>
        <source>the file cannot be created</source>
        <translation>no se puede crear el archivo</translation>
    </message>
    <message>
        <source>Waiting for another change to end</source>
        <translation>Esperando a que termine otro cambio</translation>
    </message>
    <message>
        <source>"%1" cannot be undone: Torchwright has no backup for it.</source>
        <translation>"%1" no se puede deshacer: Torchwright no tiene su copia de seguridad.</translation>
    </message>
    <message>
        <source>Other changes can be undone one by one. The history lists them.</source>
        <translation>Los demás cambios se pueden deshacer uno por uno. El historial los muestra.</translation>
    </message>
    <message>
        <source>"%1" was interrupted before it was tested, and cannot be taken back: %2</source>
        <translation>"%1" se interrumpió antes de probarse y no se puede revertir: %2</translation>
    </message>
    <message>
        <source>"%1" was interrupted, and cannot be taken back: %2</source>
        <translation>"%1" se interrumpió y no se puede revertir: %2</translation>
    </message>
    <message>
        <source>"%1" was interrupted before it was tested, so it was taken back.</source>
        <translation>"%1" se interrumpió antes de probarse, así que se revirtió.</translation>
    </message>
    <message>
        <source>The undo of "%1" was interrupted, and is now finished.</source>
        <translation>La acción de deshacer "%1" se interrumpió, y ya se completó.</translation>
    </message>
    <message>
        <source>"%1" was interrupted. Everything is as it was before.</source>
        <translation>"%1" se interrumpió. Todo está como antes.</translation>
    </message>
    <message>
        <source>Close other programs and restart Torchwright, which then takes the change back.</source>
        <translation>Cierra los demás programas y reinicia Torchwright, que entonces revertirá el cambio.</translation>
    </message>
    <message>
        <source>must hold only variables' names</source>
        <translation>solo debe contener nombres de variables</translation>
    </message>
    <message>
        <source>needs a plain word in each alternative of %1</source>
        <translation>necesita una palabra simple en cada alternativa de %1</translation>
    </message>
    <message>
        <source>must be between 0 and %1</source>
        <translation>debe estar entre 0 y %1</translation>
    </message>
    <message>
        <source>must list ids, or objects with "id", "values" and "when"</source>
        <translation>debe enumerar identificadores u objetos con "id", "values" y "when"</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>debe ser uno de estos: %1</translation>
    </message>
    <message>
        <source>needs a newer Torchwright</source>
        <translation>necesita un Torchwright más reciente</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>debe ser %1</translation>
    </message>
    <message>
        <source>may hold only letters, digits and hyphens</source>
        <translation>solo puede contener letras, dígitos y guiones</translation>
    </message>
    <message>
        <source>must stay inside its folder</source>
        <translation>debe quedar dentro de su carpeta</translation>
    </message>
    <message>
        <source>is not a valid pattern (%1)</source>
        <translation>no es un patrón válido (%1)</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>segura</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>probable</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>posible</translation>
    </message>
    <message>
        <source>leads in a circle or to a missing step, from %1</source>
        <translation>lleva a un bucle o a un paso que falta, a partir de %1</translation>
    </message>
    <message>
        <source>There is no patch "%1".</source>
        <translation>No existe el parche "%1".</translation>
    </message>
    <message>
        <source>holds a text that the pattern does not match</source>
        <translation>contiene un texto que no coincide con el patrón</translation>
    </message>
    <message>
        <source>holds a text that the pattern matches</source>
        <translation>contiene un texto que coincide con el patrón</translation>
    </message>
    <message>
        <source>must have the form that it has in the built-in file</source>
        <translation>debe tener la misma forma que en el archivo integrado</translation>
    </message>
    <message>
        <source>must be a URL</source>
        <translation>debe ser una URL</translation>
    </message>
    <message>
        <source>must be a version</source>
        <translation>debe ser una versión</translation>
    </message>
    <message>
        <source>must be a tag, a branch or a commit</source>
        <translation>debe ser una etiqueta, una rama o un commit</translation>
    </message>
    <message>
        <source>must be a plain name</source>
        <translation>debe ser un nombre simple</translation>
    </message>
    <message>
        <source>must be above zero</source>
        <translation>debe ser mayor que cero</translation>
    </message>
    <message>
        <source>A CUDA extension</source>
        <translation>Una extensión CUDA</translation>
    </message>
    <message>
        <source>%1 names a fact that does not exist: %2.</source>
        <translation>%1 menciona un dato que no existe: %2.</translation>
    </message>
    <message>
        <source>%1 names a cause that does not exist: %2.</source>
        <translation>%1 menciona una causa que no existe: %2.</translation>
    </message>
    <message>
        <source>%1 names a fix that does not exist: %2.</source>
        <translation>%1 menciona una solución que no existe: %2.</translation>
    </message>
    <message>
        <source>%1 names a patch that does not exist: %2.</source>
        <translation>%1 menciona un parche que no existe: %2.</translation>
    </message>
    <message>
        <source>%1 has the id of a fact that exists already.</source>
        <translation>%1 tiene el id de un dato que ya existe.</translation>
    </message>
    <message>
        <source>must list versions, oldest first</source>
        <translation>debe enumerar versiones, empezando por la más antigua</translation>
    </message>
    <message>
        <source>The encoding "%1" is not known.</source>
        <translation>No se conoce la codificación "%1".</translation>
    </message>
    <message>
        <source>Name a Windows code page by its number, or choose one of: %1.</source>
        <translation>Indica una página de códigos de Windows por su número o elige entre: %1.</translation>
    </message>
    <message>
        <source>must be a version, such as "12.0"</source>
        <translation>debe ser una versión, como "12.0"</translation>
    </message>
    <message>
        <source>must be "windows" or "linux"</source>
        <translation>debe ser "windows" o "linux"</translation>
    </message>
    <message>
        <source>must be a number from 0 to %1</source>
        <translation>debe ser un número de 0 a %1</translation>
    </message>
    <message>
        <source>In %1, the field "schema" is that of a newer Torchwright.</source>
        <translation>En %1, el campo "schema" es de un Torchwright más reciente.</translation>
    </message>
    <message>
        <source>Update Torchwright to open it.</source>
        <translation>Actualiza Torchwright para abrirlo.</translation>
    </message>
    <message>
        <source>MSVC %1 cannot be set up: %2</source>
        <translation>No se puede preparar MSVC %1: %2</translation>
    </message>
    <message>
        <source>Repair it in the Visual Studio Installer, or choose another one.</source>
        <translation>Repáralo en Visual Studio Installer o elige otro.</translation>
    </message>
    <message>
        <source>%1 did not select it.</source>
        <translation>%1 no lo seleccionó.</translation>
    </message>
    <message>
        <source>No Windows SDK is installed.</source>
        <translation>No hay ningún Windows SDK instalado.</translation>
    </message>
    <message>
        <source>Preparing Visual Studio</source>
        <translation>Preparando Visual Studio</translation>
    </message>
    <message>
        <source>Its installation is not finished. Restart Windows.</source>
        <translation>Su instalación no ha terminado. Reinicia Windows.</translation>
    </message>
    <message>
        <source>Its installation is not finished. Resume it in the Visual Studio Installer.</source>
        <translation>Su instalación no ha terminado. Reanúdala en Visual Studio Installer.</translation>
    </message>
    <message>
        <source>There is no MSVC compiler in %1.</source>
        <translation>No hay ningún compilador MSVC en %1.</translation>
    </message>
    <message>
        <source>There is no Python in %1.</source>
        <translation>No hay ningún Python en %1.</translation>
    </message>
    <message>
        <source>%1 is not a Python.</source>
        <translation>%1 no es un Python.</translation>
    </message>
    <message>
        <source>%1 is not a Python: it only opens the Microsoft Store.</source>
        <translation>%1 no es un Python: solo abre Microsoft Store.</translation>
    </message>
    <message>
        <source>%1 was made from a Python that is no longer there.</source>
        <translation>%1 se creó a partir de un Python que ya no está.</translation>
    </message>
    <message>
        <source>This wheel does not fit.</source>
        <translation>Este wheel no es compatible.</translation>
    </message>
    <message>
        <source>Get the wheel that fits, or give the package's name or address, so that it is built for this PC.</source>
        <translation>Consigue el wheel compatible, o indica el nombre o la dirección del paquete para que se compile para este PC.</translation>
    </message>
    <message>
        <source>By its name, this wheel fits. Nothing is compiled: it is installed and tested, and taken out again if it fails.</source>
        <translation>Por su nombre, este wheel es compatible. No se compila nada: se instala, se prueba y, si falla, se quita.</translation>
    </message>
    <message>
        <source>No wheel on the index fits. The nearest is %1.</source>
        <translation>Ningún wheel del índice es compatible. El más cercano es %1.</translation>
    </message>
    <message>
        <source>The package index has no %1.</source>
        <translation>El índice de paquetes no tiene %1.</translation>
    </message>
    <message>
        <source>Choose another version. The newest is %1.</source>
        <translation>Elige otra versión. La más reciente es %1.</translation>
    </message>
    <message>
        <source>"%1" is neither a known package, nor on the package index, nor a folder or file that exists.</source>
        <translation>"%1" no es un paquete conocido, no está en el índice de paquetes ni es una carpeta o un archivo que exista.</translation>
    </message>
    <message>
        <source>Torchwright builds %1 %2, which does not meet %3.</source>
        <translation>Torchwright compila %1 %2, que no cumple %3.</translation>
    </message>
    <message>
        <source>Name one version exactly, as in %1.</source>
        <translation>Indica una versión exacta, como en %1.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>Sitio web</translation>
    </message>
    <message>
        <source>Latest version</source>
        <translation>Última versión</translation>
    </message>
    <message>
        <source>Version to install</source>
        <translation>Versión que se instalará</translation>
    </message>
    <message>
        <source>Listed by</source>
        <translation>Figura en</translation>
    </message>
    <message>
        <source>The index does not say whose project this is. Go on only if your instructions name exactly this package.</source>
        <translation>El índice no dice de quién es este proyecto. Continúa solo si tus instrucciones mencionan exactamente este paquete.</translation>
    </message>
    <message>
        <source>Anyone can publish under a free name, and these are the uploader's own words. Go on if this is the project that you mean.</source>
        <translation>Cualquiera puede publicar con un nombre libre, y estos datos los escribió quien subió el paquete. Continúa si este es el proyecto que buscas.</translation>
    </message>
    <message>
        <source>"%1" could not be looked up at %2: %3</source>
        <translation>No se pudo buscar "%1" en %2: %3</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>Instalar %1</translation>
    </message>
    <message>
        <source>%1 is not a wheel.</source>
        <translation>%1 no es un wheel.</translation>
    </message>
    <message>
        <source>Check the path and try again.</source>
        <translation>Revisa la ruta y reinténtalo.</translation>
    </message>
    <message>
        <source>There is nothing to install.</source>
        <translation>No hay nada que instalar.</translation>
    </message>
    <message>
        <source>%1 has no pip.</source>
        <translation>%1 no tiene pip.</translation>
    </message>
    <message>
        <source>Install pip into it and try again.</source>
        <translation>Instálale pip y reinténtalo.</translation>
    </message>
    <message>
        <source>%1 belongs to the system, which forbids adding packages to it.</source>
        <translation>%1 pertenece al sistema, que no permite agregarle paquetes.</translation>
    </message>
    <message>
        <source>Choose the Python of a virtual environment.</source>
        <translation>Elige el Python de un entorno virtual.</translation>
    </message>
    <message>
        <source>Files of that package are missing, or pip did not install it.</source>
        <translation>Faltan archivos de ese paquete, o no se instaló con pip.</translation>
    </message>
    <message>
        <source>pip cannot read the requirement %1.</source>
        <translation>pip no puede leer el requisito %1.</translation>
    </message>
    <message>
        <source>Check its version and try again.</source>
        <translation>Revisa su versión y reinténtalo.</translation>
    </message>
    <message>
        <source>%1 is a link to another folder, whose files would be overwritten.</source>
        <translation>%1 es un enlace a otra carpeta, cuyos archivos se sobrescribirían.</translation>
    </message>
    <message>
        <source>Remove the link and try again.</source>
        <translation>Quita el enlace y reinténtalo.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>Free some space on that drive and try again.</source>
        <translation>Libera espacio en esa unidad y reinténtalo.</translation>
    </message>
    <message>
        <source>pip failed: %1</source>
        <translation>pip falló: %1</translation>
    </message>
    <message>
        <source>Nothing was changed. Check the package and your connection, and try again.</source>
        <translation>No se cambió nada. Revisa el paquete y tu conexión, y reinténtalo.</translation>
    </message>
    <message>
        <source>Its answer could not be read.</source>
        <translation>No se pudo leer su respuesta.</translation>
    </message>
    <message>
        <source>It answered with HTTP status %1.</source>
        <translation>Respondió con el estado HTTP %1.</translation>
    </message>
    <message>
        <source>Asking %1 for a ready wheel</source>
        <translation>Pidiendo un wheel precompilado a %1</translation>
    </message>
    <message>
        <source>It has no wheel for this Python, torch and CUDA.</source>
        <translation>No tiene ningún wheel para este Python, torch y CUDA.</translation>
    </message>
    <message>
        <source>%1 has a wheel that fits, but it could not be fetched.</source>
        <translation>%1 tiene un wheel compatible, pero no se pudo obtener.</translation>
    </message>
    <message>
        <source>Or build from source: use --from-source, or "Compile even if a ready-made wheel exists" in the advanced options.</source>
        <translation>O compila desde el código fuente: usa --from-source, o "Compilar aunque exista un wheel precompilado" en las opciones avanzadas.</translation>
    </message>
    <message>
        <source>PyPI has no source of %1.</source>
        <translation>PyPI no tiene el código fuente de %1.</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has no torch.</source>
        <translation>Es para torch %1, y este Python no tiene torch.</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has torch %2.</source>
        <translation>Es para torch %1, y este Python tiene torch %2.</translation>
    </message>
    <message>
        <source>It is for a nightly of torch %1, and this Python has the release.</source>
        <translation>Es para una versión nightly de torch %1, y este Python tiene la estable.</translation>
    </message>
    <message>
        <source>It is for a "%1" build of torch, and this Python has torch %2.</source>
        <translation>Es para una versión "%1" de torch, y este Python tiene torch %2.</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch has no CUDA.</source>
        <translation>Es para CUDA %1, y el torch de este Python no tiene CUDA.</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch is for CUDA %2.</source>
        <translation>Es para CUDA %1, y el torch de este Python es para CUDA %2.</translation>
    </message>
    <message>
        <source>It is for CUDA %1, which cannot make code for this GPU.</source>
        <translation>Es para CUDA %1, que no puede generar código para esta GPU.</translation>
    </message>
    <message>
        <source>Its name is not that of a wheel, so it may have been renamed.</source>
        <translation>Su nombre no es el de un wheel, así que puede que se lo hayan cambiado.</translation>
    </message>
    <message>
        <source>It is for another Python (%1), and this is Python %2.</source>
        <translation>Es para otro Python (%1), y este es Python %2.</translation>
    </message>
    <message>
        <source>It is for another system (%1).</source>
        <translation>Es para otro sistema (%1).</translation>
    </message>
    <message>
        <source>It is torchvision %1, and this Python's torch goes with %2.</source>
        <translation>Es torchvision %1, y al torch de este Python le corresponde %2.</translation>
    </message>
    <message>
        <source>It is for torch %1, and this Python has torch %2. That often works.</source>
        <translation>Es para torch %1, y este Python tiene torch %2. Eso suele funcionar.</translation>
    </message>
    <message>
        <source>It is for CUDA %1, and this Python's torch is for CUDA %2. That often works.</source>
        <translation>Es para CUDA %1, y el torch de este Python es para CUDA %2. Eso suele funcionar.</translation>
    </message>
    <message>
        <source>Its name does not say which torch it is for, if it needs one.</source>
        <translation>Su nombre no dice para qué torch es, si es que necesita uno.</translation>
    </message>
    <message>
        <source>Its name does not say which CUDA it is for, if it needs one.</source>
        <translation>Su nombre no dice para qué CUDA es, si es que necesita uno.</translation>
    </message>
    <message>
        <source>Give compute capabilities, such as 8.6 or "8.6;12.0+PTX".</source>
        <translation>Indica capacidades de cómputo, como 8.6 o "8.6;12.0+PTX".</translation>
    </message>
    <message>
        <source>--arch: "%1" is not a GPU architecture.</source>
        <translation>--arch: "%1" no es una arquitectura de GPU.</translation>
    </message>
    <message>
        <source>--arch names no GPU architecture.</source>
        <translation>--arch no indica ninguna arquitectura de GPU.</translation>
    </message>
    <message>
        <source>Memory may run out: each job can take %1 GB. Close other programs first.</source>
        <translation>La memoria podría agotarse: cada tarea puede usar %1 GB. Cierra antes otros programas.</translation>
    </message>
    <message>
        <source>To save time, compiling is only for the GPU architectures %1, even if the project lists more. The result may not run on another kind of GPU.</source>
        <translation>Para ahorrar tiempo, solo se compila para las arquitecturas de GPU %1, aunque el proyecto indique más. Puede que el resultado no funcione en otro tipo de GPU.</translation>
    </message>
    <message>
        <source>Nothing is installed. The compiled files go into %1, where its Python code looks for them. Older ones are replaced, and undo brings them back.</source>
        <translation>No se instala nada. Los archivos compilados van a %1, donde los busca el código Python del proyecto. Los anteriores se reemplazan, y se recuperan al deshacer.</translation>
    </message>
    <message>
        <source>Only a folder can be built in place.</source>
        <translation>Solo una carpeta se puede compilar en su sitio.</translation>
    </message>
    <message>
        <source>Clone or unpack the source, and choose its folder.</source>
        <translation>Clona o descomprime el código fuente y elige su carpeta.</translation>
    </message>
    <message>
        <source>"%1" is not a tag, a branch or a commit.</source>
        <translation>"%1" no es una etiqueta, una rama ni un commit.</translation>
    </message>
    <message>
        <source>--ref needs a git URL or a known package as the source.</source>
        <translation>--ref necesita una URL git o un paquete conocido como origen.</translation>
    </message>
    <message>
        <source>Leave the choice to Torchwright.</source>
        <translation>Deja que elija Torchwright.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>Fetching this source needs git. Install it from git-scm.com.</source>
        <translation>Para obtener este código fuente hace falta git. Instálalo desde git-scm.com.</translation>
    </message>
    <message>
        <source>Left out of the line: %1. %2</source>
        <translation>Se omite de la línea: %1. %2</translation>
    </message>
    <message>
        <source>It names only other GPUs than yours.</source>
        <translation>Solo indica GPU distintas de la tuya.</translation>
    </message>
    <message>
        <source>No Windows SDK was found.</source>
        <translation>No se encontró ningún Windows SDK.</translation>
    </message>
    <message>
        <source>Installs %1.</source>
        <translation>Instala %1.</translation>
    </message>
    <message>
        <source>Builds %1 in its own folder, which needs a setup.py.</source>
        <translation>Compila %1 en su propia carpeta, para lo que hace falta un setup.py.</translation>
    </message>
    <message>
        <source>Builds and installs %1. Run it in an empty folder with a short path.</source>
        <translation>Compila e instala %1. Ejecútalo en una carpeta vacía de ruta corta.</translation>
    </message>
    <message>
        <source>This package comes only as a ready wheel, which a script cannot choose.</source>
        <translation>Este paquete solo existe como wheel precompilado, y un script no puede elegirlo.</translation>
    </message>
    <message>
        <source>First: %1 %2</source>
        <translation>Primero: %1 %2</translation>
    </message>
    <message>
        <source>Torchwright also patches the source, which this script does not: %1</source>
        <translation>Torchwright también parchea el código fuente, cosa que este script no hace: %1</translation>
    </message>
    <message>
        <source>Made by Torchwright. It starts the program with a compiler and CUDA within reach.</source>
        <translation>Creado por Torchwright. Inicia el programa con un compilador y CUDA a su alcance.</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translation>Instala %1.</translation>
    </message>
    <message>
        <source>The build needs %1, and this Python has %2.</source>
        <translation>La compilación necesita %1, y este Python tiene %2.</translation>
    </message>
    <message>
        <source>This package asks for %1, but your torch needs %2. The build is tried as it is.</source>
        <translation>Este paquete pide %1, pero tu torch necesita %2. La compilación se intenta tal cual.</translation>
    </message>
    <message>
        <source>torch's cpp_extension.py was edited so that it compiles nothing.</source>
        <translation>El cpp_extension.py de torch se editó de modo que no compila nada.</translation>
    </message>
    <message>
        <source>Undo that edit.</source>
        <translation>Deshaz esa edición.</translation>
    </message>
    <message>
        <source>This Python has ninja, but it does not start.</source>
        <translation>Este Python tiene ninja, pero no arranca.</translation>
    </message>
    <message>
        <source>Without ninja, files are compiled one at a time.</source>
        <translation>Sin ninja, los archivos se compilan de uno en uno.</translation>
    </message>
    <message>
        <source>Add the include and libs folders of Python %1.</source>
        <translation>Agrega las carpetas include y libs de Python %1.</translation>
    </message>
    <message>
        <source>No Python was found.</source>
        <translation>No se encontró ningún Python.</translation>
    </message>
    <message>
        <source>Choose the Python that your application uses.</source>
        <translation>Elige el Python que usa tu aplicación.</translation>
    </message>
    <message>
        <source>Install the CUDA %1 toolkit.</source>
        <translation>Instala el toolkit de CUDA %1.</translation>
    </message>
    <message>
        <source>Install Microsoft's newer Build Tools. What you have now can stay.</source>
        <translation>Instala las Build Tools más recientes de Microsoft. Lo que ya tienes puede quedarse.</translation>
    </message>
    <message>
        <source>Add MSVC %1 beside the present one.</source>
        <translation>Agrega MSVC %1 junto al actual.</translation>
    </message>
    <message>
        <source>Add "Desktop development with C++" in the Visual Studio Installer.</source>
        <translation>Agrega "Desarrollo para el escritorio con C++" en Visual Studio Installer.</translation>
    </message>
    <message>
        <source>Build for your own GPU's architecture.</source>
        <translation>Compila para la arquitectura de tu propia GPU.</translation>
    </message>
    <message>
        <source>CUDA %1 lacks %2.</source>
        <translation>A CUDA %1 le falta %2.</translation>
    </message>
    <message>
        <source>%1 is too new for CUDA %2.</source>
        <translation>%1 es demasiado nuevo para CUDA %2.</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2 or newer.</source>
        <translation>%1 necesita CUDA %2 o posterior.</translation>
    </message>
    <message>
        <source>%1 is too old for %2.</source>
        <translation>%1 es demasiado antiguo para %2.</translation>
    </message>
    <message>
        <source>%1 is newer than Torchwright knows, and untested.</source>
        <translation>%1 es más nuevo de lo que Torchwright conoce y no se ha probado.</translation>
    </message>
    <message>
        <source>torch is built with gcc, so %1 is untested.</source>
        <translation>torch se compila con gcc, así que %1 no se ha probado.</translation>
    </message>
    <message>
        <source>torch was built with CUDA %1, so it refuses CUDA %2.</source>
        <translation>torch se compiló con CUDA %1, así que rechaza CUDA %2.</translation>
    </message>
    <message>
        <source>CUDA %1 is close enough to torch's %2: torch only warns.</source>
        <translation>CUDA %1 se acerca lo suficiente al %2 de torch: torch solo avisa.</translation>
    </message>
    <message>
        <source>CUDA %1 cannot build for GPU architecture %2.</source>
        <translation>CUDA %1 no puede compilar para la arquitectura de GPU %2.</translation>
    </message>
    <message>
        <source>%1: "%2" was not found on this machine.</source>
        <translation>%1: no se encontró "%2" en este equipo.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Elige entre: %1.</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found.</source>
        <translation>No se encontró ningún toolkit de CUDA.</translation>
    </message>
    <message>
        <source>No C++ compiler was found.</source>
        <translation>No se encontró ningún compilador de C++.</translation>
    </message>
    <message>
        <source>Use %1 instead.</source>
        <translation>Usa %1 en su lugar.</translation>
    </message>
    <message>
        <source>%1 The check is switched off, at the risk of wrong code.</source>
        <translation>%1 La comprobación está desactivada, con riesgo de generar código incorrecto.</translation>
    </message>
    <message>
        <source>Fits torch.</source>
        <translation>Compatible con torch.</translation>
    </message>
    <message>
        <source>Fits torch and your GPU.</source>
        <translation>Compatible con torch y tu GPU.</translation>
    </message>
    <message>
        <source>Works with %1.</source>
        <translation>Funciona con %1.</translation>
    </message>
    <message>
        <source>torch %1 does not know GPU architecture %2.</source>
        <translation>torch %1 no conoce la arquitectura de GPU %2.</translation>
    </message>
    <message>
        <source>These tools predate GPU architecture %1, so this builds for %2, which runs on it.</source>
        <translation>Estas herramientas son anteriores a la arquitectura de GPU %1, así que se compila para %2, que funciona en ella.</translation>
    </message>
    <message>
        <source>Add the Windows SDK in the Visual Studio Installer.</source>
        <translation>Agrega el Windows SDK en Visual Studio Installer.</translation>
    </message>
    <message>
        <source>%1 is too old for this build and is left out.</source>
        <translation>Se omite %1: es demasiado antigua para esta compilación.</translation>
    </message>
    <message>
        <source>The chosen architectures do not run on %1.</source>
        <translation>Las arquitecturas elegidas no funcionan en %1.</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was recognised, so this builds for architecture %1. Choose another if the package is to run on a different one.</source>
        <translation>No se reconoció ninguna GPU NVIDIA, así que se compila para la arquitectura %1. Elige otra si el paquete se usará en una distinta.</translation>
    </message>
    <message>
        <source>CUDA %1 needs driver %2 or newer, and yours is %3.</source>
        <translation>CUDA %1 necesita el controlador %2 o posterior, y el tuyo es el %3.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver.</source>
        <translation>Actualiza el controlador de NVIDIA.</translation>
    </message>
    <message>
        <source>%1 is untested with a torch after %2.</source>
        <translation>%1 no se ha probado con un torch posterior a %2.</translation>
    </message>
    <message>
        <source>%1 needs torch %2 or newer.</source>
        <translation>%1 necesita torch %2 o posterior.</translation>
    </message>
    <message>
        <source>torch %1 was built without CUDA.</source>
        <translation>torch %1 se compiló sin CUDA.</translation>
    </message>
    <message>
        <source>torch %1 has no code for %2.</source>
        <translation>torch %1 no tiene código para %2.</translation>
    </message>
    <message>
        <source>Fits your Python and this package.</source>
        <translation>Compatible con tu Python y este paquete.</translation>
    </message>
    <message>
        <source>Fits your GPU, your Python and this package.</source>
        <translation>Compatible con tu GPU, tu Python y este paquete.</translation>
    </message>
    <message>
        <source>There is no build of it for Python %1.</source>
        <translation>No existe compilado para Python %1.</translation>
    </message>
    <message>
        <source>Fits, but building needs a CUDA %1 toolkit as well.</source>
        <translation>Es compatible, pero para compilar también hace falta un toolkit de CUDA %1.</translation>
    </message>
    <message>
        <source>If it does not work, use torch %1, the newest that is known to fit.</source>
        <translation>Si no funciona, usa torch %1, el más reciente que se sabe que encaja.</translation>
    </message>
    <message>
        <source>No torch is known for Python %1 yet.</source>
        <translation>Aún no se conoce ningún torch para Python %1.</translation>
    </message>
    <message>
        <source>Use Python %1.</source>
        <translation>Usa Python %1.</translation>
    </message>
    <message>
        <source>torch cannot be imported: %1</source>
        <translation>No se puede importar torch: %1</translation>
    </message>
    <message>
        <source>torch %1 (installed)</source>
        <translation>torch %1 (instalado)</translation>
    </message>
    <message>
        <source>Install torch %1.</source>
        <translation>Instala torch %1.</translation>
    </message>
    <message>
        <source>Install torch %1, best in a new environment.</source>
        <translation>Instala torch %1, mejor en un entorno nuevo.</translation>
    </message>
    <message>
        <source>%1 does not run on %2.</source>
        <translation>%1 no funciona en %2.</translation>
    </message>
    <message>
        <source>It needs a GPU of architecture %1.</source>
        <translation>Necesita una GPU de arquitectura %1.</translation>
    </message>
    <message>
        <source>Your GPU needs triton-windows %1, which was never made for Python %2.</source>
        <translation>Tu GPU necesita triton-windows %1, que nunca se publicó para Python %2.</translation>
    </message>
    <message>
        <source>No triton-windows for this torch is known for Python %1.</source>
        <translation>No se conoce ningún triton-windows para este torch con Python %1.</translation>
    </message>
    <message>
        <source>No triton-windows is known for torch %1 yet, so the nearest one is used. That is untested, and the test on your GPU shows whether it works.</source>
        <translation>Aún no se conoce ningún triton-windows para torch %1, así que se usa el más cercano. No está probado, y la prueba en tu GPU mostrará si funciona.</translation>
    </message>
    <message>
        <source>"%1" cannot be the name of a variable.</source>
        <translation>"%1" no puede ser el nombre de una variable.</translation>
    </message>
    <message>
        <source>Write each as in %1.</source>
        <translation>Escribe cada una como en %1.</translation>
    </message>
    <message>
        <source>"%1" does not set a variable.</source>
        <translation>"%1" no define una variable.</translation>
    </message>
    <message>
        <source>%1 is refused: its entry "%2" leads outside its folder.</source>
        <translation>Se rechaza %1: su entrada "%2" apunta fuera de su carpeta.</translation>
    </message>
    <message>
        <source>Get the archive from the project's own page.</source>
        <translation>Descarga el archivo desde la página del propio proyecto.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a zip or tar archive.</source>
        <translation>%1 está dañado o no es un archivo zip o tar.</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>Descomprimiendo %1</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>No se puede acceder a %1: %2.</translation>
    </message>
    <message>
        <source>Check that the proxy is running, and its address in Settings.</source>
        <translation>Comprueba que el proxy esté en marcha, y su dirección en Ajustes.</translation>
    </message>
    <message>
        <source>Check your connection. If the service is blocked where you are, choose a proxy or a mirror in Settings.</source>
        <translation>Comprueba tu conexión. Si el servicio está bloqueado donde estás, elige un proxy o un espejo en Ajustes.</translation>
    </message>
    <message>
        <source>the proxy wants a name and password that it accepts</source>
        <translation>el proxy pide un nombre y una contraseña válidos</translation>
    </message>
    <message>
        <source>Give them in Settings, as in %1.</source>
        <translation>Indícalos en Ajustes, como en %1.</translation>
    </message>
    <message>
        <source>the proxy does not answer</source>
        <translation>el proxy no responde</translation>
    </message>
    <message>
        <source>no server of that name was found</source>
        <translation>no se encontró ningún servidor con ese nombre</translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation>no respondió a tiempo</translation>
    </message>
    <message>
        <source>Check this PC's date. A proxy or a virus scanner may also be interfering with secure connections.</source>
        <translation>Comprueba la fecha de este PC. También puede que un proxy o un antivirus interfiera en las conexiones seguras.</translation>
    </message>
    <message>
        <source>The download of %1 was cut off.</source>
        <translation>La descarga de %1 se cortó.</translation>
    </message>
    <message>
        <source>%1 is not a web address.</source>
        <translation>%1 no es una dirección web.</translation>
    </message>
    <message>
        <source>The download of %1 does not match its published hash or size, and was deleted.</source>
        <translation>La descarga de %1 no coincide con el hash o el tamaño publicados, y se eliminó.</translation>
    </message>
    <message>
        <source>%1 cannot be downloaded: the server answered %2.</source>
        <translation>No se puede descargar %1: el servidor respondió %2.</translation>
    </message>
    <message>
        <source>Check the address, or try again later.</source>
        <translation>Revisa la dirección o reinténtalo más tarde.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 supera el límite de %2.</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>No se puede iniciar %1: %2.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Comprueba que sea el archivo correcto.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>The disk is full: %1 cannot be written.</source>
        <translation>El disco está lleno: no se puede escribir %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>Close the programs that use it, check that you may write there, and try again.</source>
        <translation>Cierra los programas que lo usan, comprueba que puedes escribir ahí y reinténtalo.</translation>
    </message>
    <message>
        <source>%1 cannot be removed.</source>
        <translation>No se puede eliminar %1.</translation>
    </message>
    <message>
        <source>Close the programs that use it and try again.</source>
        <translation>Cierra los programas que lo usan y reinténtalo.</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 no respondió a tiempo.</translation>
    </message>
    <message>
        <source>That is not the address of an HTTP proxy.</source>
        <translation>Esa no es la dirección de un proxy HTTP.</translation>
    </message>
    <message>
        <source>Give its host and its HTTP port, as in %1.</source>
        <translation>Indica su host y su puerto HTTP, como en %1.</translation>
    </message>
    <message>
        <source>Give its whole path.</source>
        <translation>Indica su ruta completa.</translation>
    </message>
    <message>
        <source>The program %1 was not found.</source>
        <translation>No se encontró el programa %1.</translation>
    </message>
    <message>
        <source>No terminal could be opened.</source>
        <translation>No se pudo abrir ninguna terminal.</translation>
    </message>
    <message>
        <source>Start your program with "torchwright-cli run" instead.</source>
        <translation>En su lugar, inicia tu programa con "torchwright-cli run".</translation>
    </message>
    <message>
        <source>This is the address of a file, and not of a repository.</source>
        <translation>Esta es la dirección de un archivo, no de un repositorio.</translation>
    </message>
    <message>
        <source>Download and unpack the project, and give its folder.</source>
        <translation>Descarga y descomprime el proyecto, e indica su carpeta.</translation>
    </message>
    <message>
        <source>Download %1 into %2</source>
        <translation>Descargar %1 en %2</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>Tarjeta gráfica</translation>
    </message>
    <message>
        <source>%1, driver %2</source>
        <translation>%1, controlador %2</translation>
    </message>
    <message>
        <source>No NVIDIA card was found. Packages can be built, but not run on a GPU.</source>
        <translation>No se encontró ninguna tarjeta NVIDIA. Los paquetes se pueden compilar, pero no ejecutar en una GPU.</translation>
    </message>
    <message>
        <source>Disk and memory</source>
        <translation>Disco y memoria</translation>
    </message>
    <message>
        <source>%1 free on disk, %2 of memory</source>
        <translation>%1 libres en disco, %2 de memoria</translation>
    </message>
    <message>
        <source>None can be chosen until the other problems are fixed.</source>
        <translation>No se puede elegir ninguno hasta solucionar los otros problemas.</translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation>Compilador de C++</translation>
    </message>
    <message>
        <source>Build tools</source>
        <translation>Herramientas de compilación</translation>
    </message>
    <message>
        <source>A small CUDA extension compiles, links and imports.</source>
        <translation>Una pequeña extensión CUDA se compila, se vincula y se importa.</translation>
    </message>
    <message>
        <source>A small CUDA extension does not build.</source>
        <translation>Una pequeña extensión CUDA no se compila.</translation>
    </message>
    <message>
        <source>%1, without a proxy</source>
        <translation>%1, sin proxy</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1, a través de %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>%1 was %2, and is now %3.</source>
        <translation>%1 era %2 y ahora es %3.</translation>
    </message>
    <message>
        <source>It was built for another graphics card.</source>
        <translation>Se compiló para otra tarjeta gráfica.</translation>
    </message>
    <message>
        <source>It imports.</source>
        <translation>Se importa bien.</translation>
    </message>
    <message>
        <source>It does not import.</source>
        <translation>No se puede importar.</translation>
    </message>
    <message>
        <source>Looking for compiled extensions</source>
        <translation>Buscando extensiones compiladas</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Extensiones</translation>
    </message>
    <message>
        <source>It is no longer installed.</source>
        <translation>Ya no está instalado.</translation>
    </message>
    <message>
        <source>There is no guide %1.</source>
        <translation>No existe la guía %1.</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1 no es un archivo que se pueda leer.</translation>
    </message>
    <message>
        <source>%1 is neither a wheel nor a compiled file.</source>
        <translation>%1 no es un wheel ni un archivo compilado.</translation>
    </message>
    <message>
        <source>It holds no compiled file.</source>
        <translation>No contiene ningún archivo compilado.</translation>
    </message>
    <message>
        <source>This ComfyUI is too old to load its packs as a test. Start it as usual.</source>
        <translation>Este ComfyUI es demasiado antiguo para cargar sus paquetes de nodos como prueba. Inícialo como siempre.</translation>
    </message>
    <message>
        <source>The mirror for %1 is not a usable address.</source>
        <translation>El espejo de %1 no es una dirección válida.</translation>
    </message>
    <message>
        <source>Give one that begins with https:// and holds no password, or leave it empty.</source>
        <translation>Indica una que empiece por https:// y no contenga contraseña, o déjala vacía.</translation>
    </message>
    <message>
        <source>Torchwright has no such setting.</source>
        <translation>Torchwright no tiene esa opción.</translation>
    </message>
    <message>
        <source>Give the folder of ComfyUI, a node pack or a repository, or a requirements file.</source>
        <translation>Indica la carpeta de ComfyUI, de un paquete de nodos o de un repositorio, o un archivo de requisitos.</translation>
    </message>
    <message>
        <source>%1 holds no Python project.</source>
        <translation>%1 no contiene ningún proyecto de Python.</translation>
    </message>
    <message>
        <source>%1 is no list of requirements.</source>
        <translation>%1 no es una lista de requisitos.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Instalar</translation>
    </message>
    <message>
        <source>Ready wheel</source>
        <translation>Wheel listo</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Compilación</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Build in place</source>
        <translation>Compilar in situ</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>aprox. %1 min</translation>
    </message>
    <message>
        <source>Also installs %1</source>
        <translation>También instala %1</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Sin probar</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Se carga</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Falla</translation>
    </message>
    <message>
        <source>Not finished. Packages that are left: %1.</source>
        <translation>Sin terminar. Paquetes pendientes: %1.</translation>
    </message>
    <message>
        <source>Packages to get: %1. Your torch stays as it is.</source>
        <translation>Paquetes por obtener: %1. Tu torch sigue igual.</translation>
    </message>
    <message>
        <source>There is nothing left to install, but not everything loads.</source>
        <translation>No queda nada por instalar, pero no todo se carga.</translation>
    </message>
    <message>
        <source>All that Torchwright can install is there. See the lines marked "By hand".</source>
        <translation>Ya está todo lo que Torchwright puede instalar. Mira las líneas marcadas con "A mano".</translation>
    </message>
    <message>
        <source>Everything is installed, and it loads.</source>
        <translation>Todo está instalado y se carga.</translation>
    </message>
    <message>
        <source>Everything is installed.</source>
        <translation>Todo está instalado.</translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>No hay nada que hacer.</translation>
    </message>
    <message>
        <source>Missing or outdated dependencies come too, and what has no wheel is compiled, which runs its setup code. All of it can be undone.</source>
        <translation>También se instalan las dependencias que falten o estén desactualizadas, y lo que no tiene wheel se compila, lo que ejecuta su código de instalación. Todo se puede deshacer.</translation>
    </message>
    <message>
        <source>ComfyUI is started once, with scratch folders, and loads the packs. This runs their code.</source>
        <translation>ComfyUI se inicia una vez, con carpetas temporales, y carga los paquetes de nodos. Esto ejecuta su código.</translation>
    </message>
    <message>
        <source>The imports of these scripts are tried, which runs some of the project's code: %1</source>
        <translation>Se prueban las importaciones de estos scripts, lo que ejecuta parte del código del proyecto: %1</translation>
    </message>
    <message>
        <source>"%1" is not among the optional packages of this project.</source>
        <translation>"%1" no está entre los paquetes opcionales de este proyecto.</translation>
    </message>
    <message>
        <source>Leave that out.</source>
        <translation>Quita esa opción.</translation>
    </message>
    <message>
        <source>No failed build of this project has the fix %1.</source>
        <translation>Ninguna compilación fallida de este proyecto tiene la solución %1.</translation>
    </message>
    <message>
        <source>Choose one of the fixes that the last run has listed.</source>
        <translation>Elige una de las soluciones que mostró la última ejecución.</translation>
    </message>
    <message>
        <source>This submodule is empty. Run this in the project's folder, and set it up again: %1</source>
        <translation>Este submódulo está vacío. Ejecuta esto en la carpeta del proyecto y vuelve a configurarlo: %1</translation>
    </message>
    <message>
        <source>This submodule is empty. Set the project up from its address, or copy in the files of %1.</source>
        <translation>Este submódulo está vacío. Configura el proyecto desde su dirección o copia en él los archivos de %1.</translation>
    </message>
    <message>
        <source>The installed %1 has no compiled code. On PyPI that name is another project's.</source>
        <translation>El %1 instalado no tiene código compilado. En PyPI, ese nombre es de otro proyecto.</translation>
    </message>
    <message>
        <source>The installed one does not load.</source>
        <translation>El que está instalado no se carga.</translation>
    </message>
    <message>
        <source>It is installed.</source>
        <translation>Está instalado.</translation>
    </message>
    <message>
        <source>Version %1 is installed.</source>
        <translation>La versión %1 está instalada.</translation>
    </message>
    <message>
        <source>The project's own wheel fits: %1</source>
        <translation>El wheel del propio proyecto es compatible: %1</translation>
    </message>
    <message>
        <source>%1 has a wheel that fits.</source>
        <translation>%1 tiene un wheel compatible.</translation>
    </message>
    <message>
        <source>None of the project's own wheels fits this PC.</source>
        <translation>Ningún wheel del propio proyecto es compatible con este PC.</translation>
    </message>
    <message>
        <source>Torchwright does not know where it comes from, and on PyPI the name may be a stranger's. See the project's README.</source>
        <translation>Torchwright no sabe de dónde viene, y en PyPI el nombre puede ser de un desconocido. Consulta el README del proyecto.</translation>
    </message>
    <message>
        <source>It comes from %1</source>
        <translation>Viene de %1</translation>
    </message>
    <message>
        <source>It asks for %1, and gets the version that suits your torch.</source>
        <translation>Pide %1 y recibe la versión adecuada para tu torch.</translation>
    </message>
    <message>
        <source>%1 holds a package of the same name, and a Python can have only one.</source>
        <translation>%1 contiene un paquete con el mismo nombre, y un Python solo puede tener uno.</translation>
    </message>
    <message>
        <source>The installed %1 is from another source. Whatever else uses it would get this project's in its place.</source>
        <translation>El %1 instalado es de otro origen. Todo lo demás que lo use recibiría en su lugar el de este proyecto.</translation>
    </message>
    <message>
        <source>Its folder is an empty submodule, so it comes from %1</source>
        <translation>Su carpeta es un submódulo vacío, así que viene de %1</translation>
    </message>
    <message>
        <source>It is compiled when the program first uses it. Start the program with the build tools: from the launcher that Torchwright offers, or with "torchwright-cli run".</source>
        <translation>Se compila cuando el programa lo usa por primera vez. Inicia el programa con las herramientas de compilación: desde el archivo de inicio que ofrece Torchwright o con "torchwright-cli run".</translation>
    </message>
    <message>
        <source>Its compiled files are in place.</source>
        <translation>Sus archivos compilados están en su sitio.</translation>
    </message>
    <message>
        <source>It is among the project's requirements.</source>
        <translation>Está entre los requisitos del proyecto.</translation>
    </message>
    <message>
        <source>It is a part of the project.</source>
        <translation>Es una parte del proyecto.</translation>
    </message>
    <message>
        <source>The project holds it, but none of its programs imports it.</source>
        <translation>El proyecto lo incluye, pero ninguno de sus programas lo importa.</translation>
    </message>
    <message>
        <source>It is a part that the project can run without.</source>
        <translation>Es una parte sin la que el proyecto puede funcionar.</translation>
    </message>
    <message>
        <source>%1 names it, but no file imports it.</source>
        <translation>%1 lo menciona, pero ningún archivo lo importa.</translation>
    </message>
    <message>
        <source>%1 imports it.</source>
        <translation>%1 lo importa.</translation>
    </message>
    <message>
        <source>Only files that the project does not use import it, such as %1.</source>
        <translation>Solo lo importan archivos que el proyecto no usa, como %1.</translation>
    </message>
    <message>
        <source>Only some of the project's features use it, in %1.</source>
        <translation>Solo lo usan algunas funciones del proyecto, en %1.</translation>
    </message>
    <message>
        <source>Checking what is installed</source>
        <translation>Comprobando qué está instalado</translation>
    </message>
    <message>
        <source>Install what %1 needs</source>
        <translation>Instalar lo que necesita %1</translation>
    </message>
    <message>
        <source>A new package needed a newer %1: it was %2, and is now %3.</source>
        <translation>Un paquete nuevo necesitaba un %1 más reciente: era %2 y ahora es %3.</translation>
    </message>
    <message>
        <source>It was left out, since it needs %1. That cannot be had, or clashes with what is installed or asked for.</source>
        <translation>Se omitió porque necesita %1. Eso no se puede obtener, o choca con lo que está instalado o se pide.</translation>
    </message>
    <message>
        <source>The package index has no %1 for this Python. See the project's README.</source>
        <translation>El índice de paquetes no tiene %1 para este Python. Consulta el README del proyecto.</translation>
    </message>
    <message>
        <source>Another package needs it, and it has no wheel.</source>
        <translation>Otro paquete lo necesita, y no tiene wheel.</translation>
    </message>
    <message>
        <source>This Python has no torch. Check my setup offers one that fits your graphics card.</source>
        <translation>Este Python no tiene torch. "Revisar mi equipo" ofrece uno compatible con tu tarjeta gráfica.</translation>
    </message>
    <message>
        <source>The project asks for %1. Your version %2 stays, and most projects work with a newer one.</source>
        <translation>El proyecto pide %1. Tu versión %2 se conserva, y la mayoría de los proyectos funcionan con una más nueva.</translation>
    </message>
    <message>
        <source>Python has this already, or its package on PyPI is out of use.</source>
        <translation>Python ya lo incluye, o su paquete en PyPI está en desuso.</translation>
    </message>
    <message>
        <source>%1 %2 is installed, and gives the same modules.</source>
        <translation>%1 %2 está instalado y ofrece los mismos módulos.</translation>
    </message>
    <message>
        <source>The project asks for %1, in place of your version %2.</source>
        <translation>El proyecto pide %1 en lugar de tu versión %2.</translation>
    </message>
    <message>
        <source>The project asks for %1. Your newer %2 stays, since ComfyUI or another pack may need it.</source>
        <translation>El proyecto pide %1. Tu versión %2, más nueva, se conserva, porque ComfyUI u otro paquete de nodos puede necesitarla.</translation>
    </message>
    <message>
        <source>It is installed, but still needs: %1.</source>
        <translation>Está instalado, pero aún necesita: %1.</translation>
    </message>
    <message>
        <source>%1 exists already, so that folder is set up.</source>
        <translation>%1 ya existe, así que se configura esa carpeta.</translation>
    </message>
    <message>
        <source>The project is put into %1.</source>
        <translation>El proyecto se coloca en %1.</translation>
    </message>
    <message>
        <source>It needs %1 first.</source>
        <translation>Primero necesita %1.</translation>
    </message>
    <message>
        <source>%1 is passed over: this Python cannot read its line %2.</source>
        <translation>Se omite %1: este Python no puede leer su línea %2.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is passed over, since it is no requirement: %3</source>
        <translation>Se omite la línea %1 de %2, porque no es un requisito: %3</translation>
    </message>
    <message>
        <source>%1 names a source of packages that Torchwright does not use: %2</source>
        <translation>%1 menciona un origen de paquetes que Torchwright no usa: %2</translation>
    </message>
    <message>
        <source>%1 is passed over: it is missing, damaged, or larger than 2 MB.</source>
        <translation>Se omite %1: falta, está dañado u ocupa más de 2 MB.</translation>
    </message>
    <message>
        <source>More files and lines of %1 are passed over: %2.</source>
        <translation>Otros archivos y líneas de %1 que se omiten: %2.</translation>
    </message>
    <message>
        <source>Torchwright never runs %1. Read in the project's README what else it would do.</source>
        <translation>Torchwright nunca ejecuta %1. Lee en el README del proyecto qué más haría ese archivo.</translation>
    </message>
    <message>
        <source>%1 was written for Python %2. If it fails with yours, install that Python and choose it.</source>
        <translation>%1 se escribió para Python %2. Si falla con el tuyo, instala ese Python y elígelo.</translation>
    </message>
    <message>
        <source>%1 asks for %2, but %3 needs %4.</source>
        <translation>%1 pide %2, pero %3 necesita %4.</translation>
    </message>
    <message>
        <source>Reading the project's files</source>
        <translation>Leyendo los archivos del proyecto</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files.</source>
        <translation>%1 contiene más de %2 archivos.</translation>
    </message>
    <message>
        <source>Choose the project's own folder, or its requirements file.</source>
        <translation>Elige la carpeta del propio proyecto o su archivo de requisitos.</translation>
    </message>
    <message>
        <source>Make the launcher %1</source>
        <translation>Crear el archivo de inicio %1</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>Causa: %1</translation>
    </message>
    <message>
        <source>It is about %1.</source>
        <translation>Se trata de %1.</translation>
    </message>
    <message>
        <source>Known fixes: %1</source>
        <translation>Soluciones conocidas: %1</translation>
    </message>
    <message>
        <source>Without a fix</source>
        <translation>Sin aplicar soluciones</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Parallel jobs</source>
        <translation>Tareas en paralelo</translation>
    </message>
    <message>
        <source>Precautions</source>
        <translation>Precauciones</translation>
    </message>
    <message>
        <source>Last stage</source>
        <translation>Última etapa</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones elegidas</translation>
    </message>
    <message>
        <source>Variables and commands</source>
        <translation>Variables y comandos</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Memory and cores</source>
        <translation>Memoria y núcleos</translation>
    </message>
    <message>
        <source>Code page</source>
        <translation>Página de códigos</translation>
    </message>
    <message>
        <source>A problem with Torchwright</source>
        <translation>Un problema con Torchwright</translation>
    </message>
    <message>
        <source>No failure was found</source>
        <translation>No se encontró ningún fallo</translation>
    </message>
    <message>
        <source>Attempts and fixes tried</source>
        <translation>Intentos y soluciones probadas</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Versions found</source>
        <translation>Versiones encontradas</translation>
    </message>
    <message>
        <source>Made by Torchwright %1. The names, home folders and secrets that it recognises were removed. Others may remain.</source>
        <translation>Creado por Torchwright %1. Se quitaron los nombres, las carpetas personales y los secretos que reconoce. Pueden quedar otros.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>This report has no log file.</source>
        <translation>Este informe no tiene archivo de registro.</translation>
    </message>
    <message>
        <source>The report would replace its own log.</source>
        <translation>El informe reemplazaría su propio registro.</translation>
    </message>
    <message>
        <source>Choose another file name.</source>
        <translation>Elige otro nombre de archivo.</translation>
    </message>
    <message>
        <source>Torchwright offers the build tools that are missing.</source>
        <translation>Torchwright ofrece las herramientas de compilación que falten.</translation>
    </message>
    <message>
        <source>This line builds and installs nothing.</source>
        <translation>Esta línea no compila ni instala nada.</translation>
    </message>
    <message>
        <source>Paste the line with "pip install" or "setup.py install".</source>
        <translation>Pega la línea que tiene "pip install" o "setup.py install".</translation>
    </message>
    <message>
        <source>This line names no package.</source>
        <translation>Esta línea no indica ningún paquete.</translation>
    </message>
    <message>
        <source>Copy the whole line again.</source>
        <translation>Vuelve a copiar la línea completa.</translation>
    </message>
    <message>
        <source>This line names several packages: %1</source>
        <translation>Esta línea indica varios paquetes: %1</translation>
    </message>
    <message>
        <source>Give one at a time. A path with spaces needs quotes.</source>
        <translation>Indica uno a la vez. Una ruta con espacios necesita comillas.</translation>
    </message>
    <message>
        <source>Paste only the line with "pip install", for one package.</source>
        <translation>Pega solo la línea que tiene "pip install", para un solo paquete.</translation>
    </message>
    <message>
        <source>Give only the address, and Torchwright fetches it: %1</source>
        <translation>Indica solo la dirección y Torchwright obtendrá el código: %1</translation>
    </message>
    <message>
        <source>Choose that folder instead.</source>
        <translation>Elige esa carpeta en su lugar.</translation>
    </message>
    <message>
        <source>Torchwright only reads install commands and runs none, so it cannot take "%1".</source>
        <translation>Torchwright lee un solo comando de instalación y no ejecuta ninguno, así que no puede aceptar "%1".</translation>
    </message>
    <message>
        <source>The package goes into the Python that you choose.</source>
        <translation>El paquete se instala en el Python que elijas.</translation>
    </message>
    <message>
        <source>The source is too long.</source>
        <translation>El origen es demasiado largo.</translation>
    </message>
    <message>
        <source>Give a package's name, a folder, an archive or a git URL.</source>
        <translation>Indica un nombre de paquete, una carpeta, un archivo comprimido o una URL git.</translation>
    </message>
    <message>
        <source>The extras %1 are left out: they are further packages, to be installed by themselves.</source>
        <translation>Se omiten los extras %1: son paquetes adicionales que se instalan por separado.</translation>
    </message>
    <message>
        <source>It makes no difference to this build.</source>
        <translation>No influye en esta compilación.</translation>
    </message>
    <message>
        <source>Only one setting of this kind can be passed on.</source>
        <translation>Solo se puede pasar una opción de este tipo.</translation>
    </message>
    <message>
        <source>"%1" is not the web address of a package index.</source>
        <translation>"%1" no es la dirección web de un índice de paquetes.</translation>
    </message>
    <message>
        <source>Paste only the install command, with every value written out.</source>
        <translation>Pega solo el comando de instalación, con todos los valores escritos.</translation>
    </message>
    <message>
        <source>It is no complete web address. If you have the .whl file, choose that instead.</source>
        <translation>No es una dirección web completa. Si tienes el archivo .whl, elígelo en su lugar.</translation>
    </message>
    <message>
        <source>A copy is installed, so that it can be undone. To work in the folder, build in place.</source>
        <translation>Se instala una copia para que se pueda deshacer. Para trabajar en la carpeta, compila en su sitio.</translation>
    </message>
    <message>
        <source>No other package is changed without a preview.</source>
        <translation>No se cambia ningún otro paquete sin una vista previa.</translation>
    </message>
    <message>
        <source>Downloads use the proxy in Settings and your system's certificates.</source>
        <translation>Las descargas usan el proxy de Ajustes y los certificados de tu sistema.</translation>
    </message>
    <message>
        <source>This line installs a whole list of packages (%1).</source>
        <translation>Esta línea instala toda una lista de paquetes (%1).</translation>
    </message>
    <message>
        <source>Give the project's folder to Make my app work, or to "torchwright-cli setup".</source>
        <translation>Indica la carpeta del proyecto en "Hacer funcionar mi app" o en "torchwright-cli setup".</translation>
    </message>
    <message>
        <source>With --dry-run, this line installs nothing.</source>
        <translation>Con --dry-run, esta línea no instala nada.</translation>
    </message>
    <message>
        <source>The line's %1 lacks its value.</source>
        <translation>Falta el valor de %1 en la línea.</translation>
    </message>
    <message>
        <source>%1 in this line stands for a value that is not known here.</source>
        <translation>En esta línea, %1 representa un valor que aquí no se conoce.</translation>
    </message>
    <message>
        <source>Torchwright finds the tools and their folders on this PC.</source>
        <translation>Torchwright encuentra las herramientas y sus carpetas en este PC.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>¿Quisiste decir %1?</translation>
    </message>
    <message>
        <source>"%1" is neither a known package nor a folder or file that exists.</source>
        <translation>"%1" no es un paquete conocido ni una carpeta o un archivo que exista.</translation>
    </message>
    <message>
        <source>For the project of just this name on PyPI, give a version too: %1</source>
        <translation>Para el proyecto de PyPI que se llama exactamente así, indica también una versión: %1</translation>
    </message>
    <message>
        <source>The name "%1" on PyPI does not belong to %2, so it is not installed.</source>
        <translation>El nombre "%1" en PyPI no pertenece a %2, así que no se instala.</translation>
    </message>
    <message>
        <source>Give its own address instead: %1</source>
        <translation>Indica en su lugar su propia dirección: %1</translation>
    </message>
    <message>
        <source>The patch "%1" finds nothing that it knows in this source.</source>
        <translation>El parche "%1" no reconoce nada en este código fuente.</translation>
    </message>
    <message>
        <source>Try another fix, or make the change by hand.</source>
        <translation>Prueba otra solución o haz el cambio a mano.</translation>
    </message>
    <message>
        <source>This source has no package at its top. These folders each hold one: %1</source>
        <translation>Este origen no tiene ningún paquete en su raíz. Cada una de estas carpetas contiene uno: %1</translation>
    </message>
    <message>
        <source>Choose the folder that you want. After a URL, add: %1</source>
        <translation>Elige la carpeta que quieras. Después de una URL, agrega: %1</translation>
    </message>
    <message>
        <source>This line needs a shell for "%1", and Torchwright never runs a line.</source>
        <translation>Esta línea necesita un shell para "%1", y Torchwright nunca ejecuta una línea.</translation>
    </message>
    <message>
        <source>A quotation mark in this line is never closed.</source>
        <translation>En esta línea hay unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>Choose the package's own folder, without its data sets.</source>
        <translation>Elige la carpeta del propio paquete, sin sus conjuntos de datos.</translation>
    </message>
    <message>
        <source>The subfolder "%1" must stay inside the source.</source>
        <translation>La subcarpeta "%1" debe quedar dentro del código fuente.</translation>
    </message>
    <message>
        <source>%1 holds no setup.py or pyproject.toml.</source>
        <translation>%1 no contiene setup.py ni pyproject.toml.</translation>
    </message>
    <message>
        <source>Choose the folder that holds one. If it is an empty submodule, fetch it with git.</source>
        <translation>Elige la carpeta que contenga uno. Si es un submódulo vacío, obtenlo con git.</translation>
    </message>
    <message>
        <source>%1 is neither a folder nor a zip or tar archive.</source>
        <translation>%1 no es una carpeta ni un archivo zip o tar.</translation>
    </message>
    <message>
        <source>"%1" cannot be a source.</source>
        <translation>"%1" no puede ser un origen.</translation>
    </message>
    <message>
        <source>The recipe of %1 has only one version.</source>
        <translation>La receta de %1 solo tiene una versión.</translation>
    </message>
    <message>
        <source>Leave the version out, or give that version's archive or git URL.</source>
        <translation>Omite la versión, o indica el archivo comprimido o la URL git de esa versión.</translation>
    </message>
    <message>
        <source>The line's "%1" is meant from inside a project's folder, and there is no package at %2.</source>
        <translation>El "%1" de la línea se entiende desde la carpeta de un proyecto, y no hay ningún paquete en %2.</translation>
    </message>
    <message>
        <source>Choose the project's folder, or put its whole path into the line.</source>
        <translation>Elige la carpeta del proyecto o escribe su ruta completa en la línea.</translation>
    </message>
    <message>
        <source>The line's indexes and links are left out. Torchwright knows where this package comes from, and looks for what fits your torch.</source>
        <translation>Se omiten los índices y enlaces de la línea. Torchwright sabe de dónde viene este paquete y busca lo que sea compatible con tu torch.</translation>
    </message>
    <message>
        <source>Taken from the line: %1</source>
        <translation>Se toma de la línea: %1</translation>
    </message>
    <message>
        <source>The condition "%1" is left out: the package is installed in any case.</source>
        <translation>Se omite la condición "%1": el paquete se instala de todos modos.</translation>
    </message>
    <message>
        <source>You asked for %1. The version is the one that Torchwright knows to suit your torch; for another, name it exactly.</source>
        <translation>Pediste %1. Se usa la versión que Torchwright sabe que es compatible con tu torch; si quieres otra, indícala exactamente.</translation>
    </message>
    <message>
        <source>"%1" is not the name of a wheel, which says what the wheel is for.</source>
        <translation>"%1" no es un nombre de wheel, que debe decir para qué sirve el wheel.</translation>
    </message>
    <message>
        <source>Download it again, and keep its name.</source>
        <translation>Vuelve a descargarlo y no le cambies el nombre.</translation>
    </message>
    <message>
        <source>This would install torch itself, and a build never replaces your torch.</source>
        <translation>Esto instalaría el propio torch, y una compilación nunca reemplaza tu torch.</translation>
    </message>
    <message>
        <source>Choose the package that you need. If it takes another torch, Torchwright says so, and offers a change that can be undone.</source>
        <translation>Elige el paquete que necesitas. Si requiere otro torch, Torchwright te lo dice y ofrece un cambio que se puede deshacer.</translation>
    </message>
    <message>
        <source>%1 is a whole project, and not one package.</source>
        <translation>%1 es un proyecto completo, no un solo paquete.</translation>
    </message>
    <message>
        <source>They are downloaded again when needed.</source>
        <translation>Se vuelven a descargar cuando hagan falta.</translation>
    </message>
    <message>
        <source>Build folders</source>
        <translation>Carpetas de compilación</translation>
    </message>
    <message>
        <source>A failed build then starts again from its first file.</source>
        <translation>Una compilación fallida volverá a empezar desde el primer archivo.</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>Wheels</translation>
    </message>
    <message>
        <source>Installed packages stay. Installing one again means compiling it again.</source>
        <translation>Los paquetes instalados se conservan. Para reinstalar uno habrá que compilarlo de nuevo.</translation>
    </message>
    <message>
        <source>Build logs</source>
        <translation>Registros de compilación</translation>
    </message>
    <message>
        <source>Past builds keep their diagnosis, without the log.</source>
        <translation>Las compilaciones anteriores conservan su diagnóstico, sin el registro.</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Descargas</translation>
    </message>
    <message>
        <source>Private compilers and tools</source>
        <translation>Compiladores y herramientas privados</translation>
    </message>
    <message>
        <source>Copies of torch</source>
        <translation>Copias de torch</translation>
    </message>
    <message>
        <source>PyTorch may no longer offer an old nightly build.</source>
        <translation>Puede que PyTorch ya no ofrezca una versión nightly antigua.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Past changes can then no longer be undone.</source>
        <translation>Los cambios anteriores ya no se podrán deshacer.</translation>
    </message>
    <message>
        <source>There is no storage item %1.</source>
        <translation>No existe el elemento de almacenamiento %1.</translation>
    </message>
    <message>
        <source>Connect its drive, or choose another data folder in Settings.</source>
        <translation>Conecta su unidad o elige otra carpeta de datos en Ajustes.</translation>
    </message>
    <message>
        <source>The variable %1 sets the data folder.</source>
        <translation>La variable %1 fija la carpeta de datos.</translation>
    </message>
    <message>
        <source>Change or remove that variable.</source>
        <translation>Cambia o elimina esa variable.</translation>
    </message>
    <message>
        <source>%1 is a file, or lies inside the present data folder.</source>
        <translation>%1 es un archivo o está dentro de la carpeta de datos actual.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Elige otra carpeta.</translation>
    </message>
    <message>
        <source>From its next start, Torchwright uses %1 and copies only your settings there. Nothing is moved or deleted: your builds, downloaded tools, own recipes and the list of changes stay in %2. To use them or to undo those changes, choose that folder again.</source>
        <translation>Desde su próximo inicio, Torchwright usará %1 y solo copiará allí tus ajustes. No se mueve ni se borra nada: tus compilaciones, las herramientas descargadas, tus recetas y la lista de cambios se quedan en %2. Para usarlas o deshacer esos cambios, vuelve a elegir esa carpeta.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Torchwright, and is kept as it is.</source>
        <translation>%1 lo escribió un Torchwright más reciente y se deja como está.</translation>
    </message>
    <message>
        <source>%1 is damaged, and is kept as it is.</source>
        <translation>%1 está dañado y se deja como está.</translation>
    </message>
    <message>
        <source>Restore it from a backup, or delete it if you do not need it.</source>
        <translation>Restáuralo desde una copia de seguridad, o elimínalo si no lo necesitas.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 y %2 no se pueden usar juntos.</translation>
    </message>
    <message>
        <source>Precaution</source>
        <translation>Precaución</translation>
    </message>
    <message>
        <source>Whose project "%1" is:</source>
        <translation>De quién es el proyecto "%1":</translation>
    </message>
    <message>
        <source>The package may need none of this. "build" fetches its source, and then knows.</source>
        <translation>Puede que el paquete no necesite nada de esto. "build" obtiene su código fuente y así lo averigua.</translation>
    </message>
    <message>
        <source>"build --find-wheel" first asks these publishers for a ready wheel: %1.</source>
        <translation>"build --find-wheel" pide primero un wheel precompilado a estos proveedores: %1.</translation>
    </message>
    <message>
        <source>--export needs a file name that ends in .bat, .ps1 or .sh.</source>
        <translation>--export necesita un nombre de archivo que termine en .bat, .ps1 o .sh.</translation>
    </message>
    <message>
        <source>Go on?</source>
        <translation>¿Continuar?</translation>
    </message>
    <message>
        <source>--jobs needs a whole number from 1 to %1.</source>
        <translation>--jobs necesita un número entero de 1 a %1.</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>Compilación: %1</translation>
    </message>
    <message>
        <source>Wheel: %1</source>
        <translation>Wheel: %1</translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation>Registro: %1</translation>
    </message>
    <message>
        <source>To try a fix, run the same command with: %1</source>
        <translation>Para probar una solución, ejecuta el mismo comando con: %1</translation>
    </message>
    <message>
        <source>This fix holds for one build, and changes nothing on disk.</source>
        <translation>Esta solución vale para una compilación y no cambia nada en el disco.</translation>
    </message>
    <message>
        <source>Add "%1" to the build command.</source>
        <translation>Agrega "%1" al comando de compilación.</translation>
    </message>
    <message>
        <source>Apply this fix?</source>
        <translation>¿Aplicar esta solución?</translation>
    </message>
    <message>
        <source>Add "%1" to apply the fix.</source>
        <translation>Agrega "%1" para aplicar la solución.</translation>
    </message>
    <message>
        <source>To take it back: %1</source>
        <translation>Para revertirlo: %1</translation>
    </message>
    <message>
        <source>(part of %1)</source>
        <translation>(parte de %1)</translation>
    </message>
    <message>
        <source>Name one change, or give --last.</source>
        <translation>Indica un cambio o usa --last.</translation>
    </message>
    <message>
        <source>"torchwright-cli history" lists the changes.</source>
        <translation>"torchwright-cli history" muestra los cambios.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Se deshizo: %1</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Compilaciones</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>Espacio liberado: %1.</translation>
    </message>
    <message>
        <source>already tried</source>
        <translation>ya probada</translation>
    </message>
    <message>
        <source>What to do:</source>
        <translation>Qué hacer:</translation>
    </message>
    <message>
        <source>Advice that does not work:</source>
        <translation>Consejos que no funcionan:</translation>
    </message>
    <message>
        <source>Needs administrator rights</source>
        <translation>Necesita permisos de administrador</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>Requiere: %1</translation>
    </message>
    <message>
        <source>By going on you accept %1: %2</source>
        <translation>Al continuar, aceptas %1: %2</translation>
    </message>
    <message>
        <source>Errors of earlier attempts (%1)</source>
        <translation>Errores de intentos anteriores (%1)</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>La entrada</translation>
    </message>
    <message>
        <source>Name its encoding with --encoding, such as cp1252, cp866, GBK or UTF-16LE.</source>
        <translation>Indica su codificación con --encoding, por ejemplo cp1252, cp866, GBK o UTF-16LE.</translation>
    </message>
    <message>
        <source>To choose it, use: %1</source>
        <translation>Para elegirlo, usa: %1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>The patch needs a file of its own.</source>
        <translation>El parche necesita su propio archivo.</translation>
    </message>
    <message>
        <source>The last attempt went well.</source>
        <translation>El último intento salió bien.</translation>
    </message>
    <message>
        <source>There is no cause %1.</source>
        <translation>No existe la causa %1.</translation>
    </message>
    <message>
        <source>"torchwright-cli explain" lists them.</source>
        <translation>"torchwright-cli explain" las muestra.</translation>
    </message>
    <message>
        <source>--format needs md, html or json.</source>
        <translation>--format necesita md, html o json.</translation>
    </message>
    <message>
        <source>--trial proves this by compiling one small CUDA file.</source>
        <translation>--trial lo demuestra compilando un pequeño archivo CUDA.</translation>
    </message>
    <message>
        <source>--rebuild builds the broken packages again.</source>
        <translation>--rebuild recompila los paquetes que fallan.</translation>
    </message>
    <message>
        <source>It fits: every library and symbol that it needs is there.</source>
        <translation>Es compatible: están todas las bibliotecas y los símbolos que necesita.</translation>
    </message>
    <message>
        <source>Lists this PC's tools, and says whether they fit together.</source>
        <translation>Muestra las herramientas de este PC y dice si son compatibles.</translation>
    </message>
    <message>
        <source>Shows what a build would use and run.</source>
        <translation>Muestra qué usaría y ejecutaría una compilación.</translation>
    </message>
    <message>
        <source>Builds, installs and tests a package.</source>
        <translation>Compila, instala y prueba un paquete.</translation>
    </message>
    <message>
        <source>Gets all that ComfyUI, a node pack or a repository needs.</source>
        <translation>Obtiene todo lo que necesita ComfyUI, un paquete de nodos o un repositorio.</translation>
    </message>
    <message>
        <source>Starts a program with the build tools, for code that compiles while it runs.</source>
        <translation>Inicia un programa con las herramientas de compilación, para código que se compila mientras se ejecuta.</translation>
    </message>
    <message>
        <source>Says what went wrong in a log or report.</source>
        <translation>Indica qué salió mal según un registro o informe.</translation>
    </message>
    <message>
        <source>Says whether compiled code would load, without running it.</source>
        <translation>Indica si el código compilado se cargaría, sin ejecutarlo.</translation>
    </message>
    <message>
        <source>Explains a cause or fix, or lists all causes.</source>
        <translation>Explica una causa o solución, o muestra todas las causas.</translation>
    </message>
    <message>
        <source>Previews and applies a fix.</source>
        <translation>Muestra una solución y la aplica.</translation>
    </message>
    <message>
        <source>Takes back a change on disk.</source>
        <translation>Revierte un cambio en el disco.</translation>
    </message>
    <message>
        <source>Finds the extensions that an update broke.</source>
        <translation>Busca las extensiones que una actualización estropeó.</translation>
    </message>
    <message>
        <source>Lists past builds and changes.</source>
        <translation>Muestra compilaciones y cambios anteriores.</translation>
    </message>
    <message>
        <source>Writes a report to share.</source>
        <translation>Escribe un informe para compartir.</translation>
    </message>
    <message>
        <source>Finds a cause without a log.</source>
        <translation>Busca una causa sin registro.</translation>
    </message>
    <message>
        <source>Shows and clears what Torchwright keeps on disk.</source>
        <translation>Muestra y borra lo que Torchwright guarda en el disco.</translation>
    </message>
    <message>
        <source>Shows and sets the proxy, mirrors and data folder, and tests the connection.</source>
        <translation>Muestra y fija el proxy, los espejos y la carpeta de datos, y prueba la conexión.</translation>
    </message>
    <message>
        <source>a package's name or name==1.2, a "pip install ..." line in quotes, a folder, an archive, a wheel or a git URL.</source>
        <translation>el nombre de un paquete o name==1.2, una línea "pip install ..." entre comillas, una carpeta, un archivo comprimido, un wheel o una URL git.</translation>
    </message>
    <message>
        <source>Every command also takes %1.</source>
        <translation>Todos los comandos aceptan también %1.</translation>
    </message>
    <message>
        <source>"%1" is not expected here. A path with spaces needs quotes.</source>
        <translation>No se esperaba "%1" aquí. Una ruta con espacios necesita comillas.</translation>
    </message>
    <message>
        <source>There is no language %1.</source>
        <translation>No existe el idioma %1.</translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation>No existe el comando %1.</translation>
    </message>
    <message>
        <source>"torchwright-cli --help" lists the commands and their options.</source>
        <translation>"torchwright-cli --help" muestra los comandos y sus opciones.</translation>
    </message>
    <message>
        <source>%1 needs the form NAME=VALUE.</source>
        <translation>%1 necesita la forma NAME=VALUE.</translation>
    </message>
    <message>
        <source>%1 is for one package, and not for a whole project.</source>
        <translation>%1 es para un solo paquete, no para un proyecto completo.</translation>
    </message>
    <message>
        <source>Add "%1" to carry the list out.</source>
        <translation>Agrega "%1" para llevar a cabo la lista.</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Accesible</translation>
    </message>
    <message>
        <source>How sure:</source>
        <translation>Esta causa es:</translation>
    </message>
    <message>
        <source>Also found (%1)</source>
        <translation>También se encontró (%1)</translation>
    </message>
    <message>
        <source>Checking what can be done on this PC…</source>
        <translation>Comprobando qué se puede hacer en este PC…</translation>
    </message>
    <message>
        <source>Search the web for this error</source>
        <translation>Buscar este error en la web</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>The lines that show it</source>
        <translation>Las líneas que lo muestran</translation>
    </message>
    <message>
        <source>Do it by hand</source>
        <translation>Hacerlo a mano</translation>
    </message>
    <message>
        <source>Already tried</source>
        <translation>Ya probada</translation>
    </message>
    <message>
        <source>Fix and retry</source>
        <translation>Solucionar y reintentar</translation>
    </message>
    <message>
        <source>Do this</source>
        <translation>Hacerlo</translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation>Aplicar la solución</translation>
    </message>
    <message>
        <source>Build with this fix</source>
        <translation>Compilar con esta solución</translation>
    </message>
    <message>
        <source>Other fixes (%1)</source>
        <translation>Otras soluciones (%1)</translation>
    </message>
    <message>
        <source>Advice that does not work</source>
        <translation>Consejos que no funcionan</translation>
    </message>
    <message>
        <source>Read more on the web</source>
        <translation>Leer más en la web</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Qué cambiará</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>This fix is already in place.</source>
        <translation>Esta solución ya está aplicada.</translation>
    </message>
    <message>
        <source>Read the licence</source>
        <translation>Leer la licencia</translation>
    </message>
    <message>
        <source>I accept this licence</source>
        <translation>Acepto esta licencia</translation>
    </message>
    <message>
        <source>I accept these licences</source>
        <translation>Acepto estas licencias</translation>
    </message>
    <message>
        <source>For this build only</source>
        <translation>Solo para esta compilación</translation>
    </message>
    <message>
        <source>Changes files on this PC</source>
        <translation>Cambia archivos de este PC</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Listo: %1</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Has a problem</source>
        <translation>Tiene un problema</translation>
    </message>
    <message>
        <source>No torch</source>
        <translation>Sin torch</translation>
    </message>
    <message>
        <source>Other Pythons (%1)</source>
        <translation>Otros Python (%1)</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>Examinando este PC…</translation>
    </message>
    <message>
        <source>No Python was found</source>
        <translation>No se encontró ningún Python</translation>
    </message>
    <message>
        <source>Choose the folder of your application, such as ComfyUI.</source>
        <translation>Elige la carpeta de tu aplicación, como ComfyUI.</translation>
    </message>
    <message>
        <source>Choose a Python</source>
        <translation>Elegir un Python</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Not listed? Drop your application's folder on this window.</source>
        <translation>¿No aparece? Arrastra la carpeta de tu aplicación a esta ventana.</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Elegir carpeta…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Recompilar</translation>
    </message>
    <message>
        <source>Rebuild all</source>
        <translation>Recompilar todo</translation>
    </message>
    <message>
        <source>Share a report</source>
        <translation>Compartir un informe</translation>
    </message>
    <message>
        <source>This is exactly what you share. The names and passwords that Torchwright recognises are removed, but others may remain: read it first. Nothing is sent by itself.</source>
        <translation>Esto es exactamente lo que compartes. Se quitan los nombres y las contraseñas que Torchwright reconoce, pero pueden quedar otros: léelo primero. Nada se envía por sí solo.</translation>
    </message>
    <message>
        <source>Include the whole log</source>
        <translation>Incluir todo el registro</translation>
    </message>
    <message>
        <source>In English</source>
        <translation>En inglés</translation>
    </message>
    <message>
        <source>Words to hide</source>
        <translation>Palabras para ocultar</translation>
    </message>
    <message>
        <source>More words to hide, with commas between them</source>
        <translation>Más palabras para ocultar, separadas por comas</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Copy and open a new issue</source>
        <translation>Copiar y abrir una incidencia</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>Guardar el registro…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Trabajando…</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Eso no funcionó</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>That is too much text to copy.</source>
        <translation>Es demasiado texto para copiarlo.</translation>
    </message>
    <message>
        <source>Save the log as a file instead.</source>
        <translation>Guarda el registro como archivo.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>Solo errores</translation>
    </message>
    <message>
        <source>Previous error</source>
        <translation>Error anterior</translation>
    </message>
    <message>
        <source>Next error</source>
        <translation>Error siguiente</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
    <message>
        <source>No error lines</source>
        <translation>Sin líneas de error</translation>
    </message>
    <message>
        <source>No output yet</source>
        <translation>Aún no hay salida</translation>
    </message>
    <message>
        <source>Everything that Torchwright changed on this PC, newest first.</source>
        <translation>Todo lo que Torchwright cambió en este PC, lo más reciente primero.</translation>
    </message>
    <message>
        <source>Nothing has been changed</source>
        <translation>No se ha cambiado nada</translation>
    </message>
    <message>
        <source>Each fix and each installed package appears here, with a way to undo it.</source>
        <translation>Cada solución y cada paquete instalado aparece aquí, con la opción de deshacerlo.</translation>
    </message>
    <message>
        <source>Undo these changes?</source>
        <translation>¿Deshacer estos cambios?</translation>
    </message>
    <message>
        <source>Undo all</source>
        <translation>Deshacer todo</translation>
    </message>
    <message>
        <source>Made together</source>
        <translation>Hechos en conjunto</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Deshecho</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>Revertido</translation>
    </message>
    <message>
        <source>Cannot be undone here</source>
        <translation>No se puede deshacer aquí</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo this change?</source>
        <translation>¿Deshacer este cambio?</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Archivos y carpetas</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Conviene revisarlo</translation>
    </message>
    <message>
        <source>Try a test compile</source>
        <translation>Hacer una compilación de prueba</translation>
    </message>
    <message>
        <source>Share a report…</source>
        <translation>Compartir un informe…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Revisar de nuevo</translation>
    </message>
    <message>
        <source>Check my setup</source>
        <translation>Revisar mi equipo</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Revisando…</translation>
    </message>
    <message>
        <source>Everything fits together.</source>
        <translation>Todo es compatible.</translation>
    </message>
    <message>
        <source>Mostly fine. Some things are worth a look.</source>
        <translation>Casi todo bien. Conviene revisar algunas cosas.</translation>
    </message>
    <message>
        <source>Some things need fixing.</source>
        <translation>Hay cosas que solucionar.</translation>
    </message>
    <message>
        <source>Or go back to the torch that worked</source>
        <translation>O vuelve al torch que funcionaba</translation>
    </message>
    <message>
        <source>Get one that fits…</source>
        <translation>Obtener uno compatible…</translation>
    </message>
    <message>
        <source>How to fix it</source>
        <translation>Cómo solucionarlo</translation>
    </message>
    <message>
        <source>Versions in this log: %1</source>
        <translation>Versiones en este registro: %1</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>Explicar un error</translation>
    </message>
    <message>
        <source>Paste the text here, or drop a file. The more of it, the better.</source>
        <translation>Pega aquí el texto o arrastra un archivo. Cuanto más texto, mejor.</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>Copy the error's text first, and then paste it.</source>
        <translation>Copia primero el texto del error y luego pégalo.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Give Torchwright a log, or a report that someone sent you. It stays on this PC.</source>
        <translation>Dale a Torchwright un registro, o un informe que te hayan enviado. No sale de este PC.</translation>
    </message>
    <message>
        <source>Explain another error</source>
        <translation>Explicar otro error</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>Leyendo el registro…</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>This log is read as %1.</source>
        <translation>Este registro se lee como %1.</translation>
    </message>
    <message>
        <source>If letters look wrong, choose the encoding in which the log was saved.</source>
        <translation>Si las letras se ven mal, elige la codificación con la que se guardó el registro.</translation>
    </message>
    <message>
        <source>No error was found</source>
        <translation>No se encontró ningún error</translation>
    </message>
    <message>
        <source>Here is what went wrong</source>
        <translation>Esto es lo que salió mal</translation>
    </message>
    <message>
        <source>This log shows no failure.</source>
        <translation>Este registro no muestra ningún fallo.</translation>
    </message>
    <message>
        <source>If something still does not work, start from what you see on the Home page.</source>
        <translation>Si algo sigue sin funcionar, ve a Inicio y empieza por lo que ves.</translation>
    </message>
    <message>
        <source>Fixes apply to this Python</source>
        <translation>Las soluciones se aplican a este Python</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>What Torchwright found out by itself</source>
        <translation>Lo que Torchwright averiguó por su cuenta</translation>
    </message>
    <message>
        <source>A build is running</source>
        <translation>Hay una compilación en curso</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>The translations were made by an AI model.</source>
        <translation>Las traducciones las hizo un modelo de IA.</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Claro u oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Almacenamiento</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>No log? Start from what you see</source>
        <translation>¿No tienes registro? Empieza por lo que ves</translation>
    </message>
    <message>
        <source>Recent builds</source>
        <translation>Compilaciones recientes</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>¿Qué quieres hacer?</translation>
    </message>
    <message>
        <source>Torchwright gets PyTorch extensions built and working. It asks before it changes anything.</source>
        <translation>Torchwright compila extensiones de PyTorch y las hace funcionar. Te pregunta antes de cambiar nada.</translation>
    </message>
    <message>
        <source>Make my app work</source>
        <translation>Hacer funcionar mi app</translation>
    </message>
    <message>
        <source>Drop ComfyUI's folder, a node pack or a paper's repository here. Torchwright finds all that it lacks, and gets it running.</source>
        <translation>Arrastra aquí la carpeta de ComfyUI, un paquete de nodos o el repositorio de un artículo. Torchwright encuentra todo lo que le falta y lo pone en marcha.</translation>
    </message>
    <message>
        <source>Build a package</source>
        <translation>Compilar un paquete</translation>
    </message>
    <message>
        <source>SageAttention, torchvision or any other. The right tools are chosen for you.</source>
        <translation>SageAttention, torchvision o cualquier otro. Las herramientas adecuadas se eligen por ti.</translation>
    </message>
    <message>
        <source>Paste or drop a log, and see what went wrong and how to fix it.</source>
        <translation>Pega o arrastra un registro y descubre qué salió mal y cómo solucionarlo.</translation>
    </message>
    <message>
        <source>See whether Python, torch, CUDA and your compiler fit together.</source>
        <translation>Mira si Python, torch, CUDA y tu compilador son compatibles.</translation>
    </message>
    <message>
        <source>Setting up %1 is not finished.</source>
        <translation>La configuración de %1 no ha terminado.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>No builds yet</source>
        <translation>Aún no hay compilaciones</translation>
    </message>
    <message>
        <source>Each build is kept here, with its log.</source>
        <translation>Cada compilación se guarda aquí, con su registro.</translation>
    </message>
    <message>
        <source>Older builds</source>
        <translation>Compilaciones anteriores</translation>
    </message>
    <message>
        <source>The build has ended</source>
        <translation>La compilación terminó</translation>
    </message>
    <message>
        <source>Stop the build?</source>
        <translation>¿Detener la compilación?</translation>
    </message>
    <message>
        <source>What is done stays, and you can go on later.</source>
        <translation>Lo que ya está hecho se conserva, y puedes continuar más tarde.</translation>
    </message>
    <message>
        <source>Your installed packages stay as they are.</source>
        <translation>Tus paquetes instalados seguirán igual.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Detener y cerrar</translation>
    </message>
    <message>
        <source>Keep building</source>
        <translation>Seguir compilando</translation>
    </message>
    <message>
        <source>If your downloads work, you need change nothing here. These settings hold for Torchwright only.</source>
        <translation>Si tus descargas funcionan, no tienes que cambiar nada aquí. Estos ajustes solo valen para Torchwright.</translation>
    </message>
    <message>
        <source>Save and test the connection</source>
        <translation>Guardar y probar la conexión</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>For example %1</source>
        <translation>Por ejemplo, %1</translation>
    </message>
    <message>
        <source>No proxy</source>
        <translation>Sin proxy</translation>
    </message>
    <message>
        <source>This address:</source>
        <translation>Esta dirección:</translation>
    </message>
    <message>
        <source>All downloads go this way, also those of git and pip.</source>
        <translation>Todas las descargas pasan por aquí, también las de git y pip.</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Espejos</translation>
    </message>
    <message>
        <source>A mirror stands in for a service that is slow or blocked where you are. Use only one that you trust: files are checked against their hashes, but not all have one.</source>
        <translation>Un espejo sustituye a un servicio que es lento o está bloqueado donde estás. Usa solo uno de confianza: los archivos se comprueban con sus hashes, pero no todos tienen uno.</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Carpeta de datos</translation>
    </message>
    <message>
        <source>Use the usual folder</source>
        <translation>Usar la carpeta habitual</translation>
    </message>
    <message>
        <source>Torchwright keeps its builds, tools and backups here.</source>
        <translation>Aquí guarda Torchwright sus compilaciones, herramientas y copias de seguridad.</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Aún sin guardar</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Conexión</translation>
    </message>
    <message>
        <source>Change the data folder?</source>
        <translation>¿Cambiar la carpeta de datos?</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>Usar esta carpeta</translation>
    </message>
    <message>
        <source>What Torchwright keeps in %1</source>
        <translation>Lo que Torchwright guarda en %1</translation>
    </message>
    <message>
        <source>Report a problem with Torchwright…</source>
        <translation>Informar de un problema con Torchwright…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Vaciar…</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Delete %1 for good?</source>
        <translation>¿Eliminar %1 para siempre?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>What it needs</source>
        <translation>Lo que necesita</translation>
    </message>
    <message>
        <source>Optional: tick what you want</source>
        <translation>Opcional: marca lo que quieras</translation>
    </message>
    <message>
        <source>There already, or not needed (%1)</source>
        <translation>Ya está o no hace falta (%1)</translation>
    </message>
    <message>
        <source>Its scripts</source>
        <translation>Sus scripts</translation>
    </message>
    <message>
        <source>Node packs</source>
        <translation>Paquetes de nodos</translation>
    </message>
    <message>
        <source>Not known to fail (%1)</source>
        <translation>Sin fallos conocidos (%1)</translation>
    </message>
    <message>
        <source>Or paste a path, or a repository's address</source>
        <translation>O pega una ruta o la dirección de un repositorio</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>Examinar</translation>
    </message>
    <message>
        <source>Choose a requirements file…</source>
        <translation>Elegir archivo de requisitos…</translation>
    </message>
    <message>
        <source>Drop its folder here</source>
        <translation>Arrastra aquí su carpeta</translation>
    </message>
    <message>
        <source>A whole ComfyUI, one node pack, or a repository that you have downloaded.</source>
        <translation>Un ComfyUI completo, un paquete de nodos o un repositorio que hayas descargado.</translation>
    </message>
    <message>
        <source>Torchwright reads its files and shows you a list. Nothing changes until you agree.</source>
        <translation>Torchwright lee sus archivos y te muestra una lista. Nada cambia hasta que aceptes.</translation>
    </message>
    <message>
        <source>Choose another</source>
        <translation>Elegir otro</translation>
    </message>
    <message>
        <source>Stop setting up?</source>
        <translation>¿Detener la configuración?</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Where is the project to be put?</source>
        <translation>¿Dónde quieres poner el proyecto?</translation>
    </message>
    <message>
        <source>Look online for ready wheels, to save compiling</source>
        <translation>Buscar wheels precompilados en internet para evitar compilar</translation>
    </message>
    <message>
        <source>Test whether it loads</source>
        <translation>Probar si se carga</translation>
    </message>
    <message>
        <source>Start your application again to use it.</source>
        <translation>Vuelve a iniciar tu aplicación para usarlo.</translation>
    </message>
    <message>
        <source>Run the test</source>
        <translation>Ejecutar la prueba</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Repair all</source>
        <translation>Reparar todo</translation>
    </message>
    <message>
        <source>Set it up</source>
        <translation>Configurar</translation>
    </message>
    <message>
        <source>Before it can be compiled</source>
        <translation>Antes de poder compilarlo</translation>
    </message>
    <message>
        <source>Or give it an environment of its own</source>
        <translation>O darle un entorno propio</translation>
    </message>
    <message>
        <source>All that this set-up has installed, built or downloaded is taken back.</source>
        <translation>Se deshace todo lo que esta configuración instaló, compiló o descargó.</translation>
    </message>
    <message>
        <source>This file will be written. Your own launcher stays as it is.</source>
        <translation>Se escribirá este archivo. Tu propio archivo de inicio sigue igual.</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>Abrir una terminal</translation>
    </message>
    <message>
        <source>Make a launcher</source>
        <translation>Crear archivo de inicio</translation>
    </message>
    <message>
        <source>Start it with the build tools</source>
        <translation>Iniciarlo con las herramientas de compilación</translation>
    </message>
    <message>
        <source>Triton, torch.compile and some projects compile while they run, and need a compiler then.</source>
        <translation>Triton, torch.compile y algunos proyectos compilan mientras se ejecutan, y entonces necesitan un compilador.</translation>
    </message>
    <message>
        <source>One on each line, such as %1</source>
        <translation>Una por línea, como %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Files at a time</source>
        <translation>Archivos a la vez</translation>
    </message>
    <message>
        <source>Version, branch or commit</source>
        <translation>Versión, rama o commit</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>Variables de entorno</translation>
    </message>
    <message>
        <source>Avoid known problems</source>
        <translation>Evitar problemas conocidos</translation>
    </message>
    <message>
        <source>Compile even if a ready-made wheel exists</source>
        <translation>Compilar aunque exista un wheel precompilado</translation>
    </message>
    <message>
        <source>Reuse nothing from earlier builds</source>
        <translation>No reutilizar nada de compilaciones anteriores</translation>
    </message>
    <message>
        <source>Build in place: put the compiled files into the source's folder</source>
        <translation>Compilar en su sitio: colocar los archivos compilados en la carpeta del código fuente</translation>
    </message>
    <message>
        <source>Install the package after building it</source>
        <translation>Instalar el paquete tras compilarlo</translation>
    </message>
    <message>
        <source>Advanced options</source>
        <translation>Opciones avanzadas</translation>
    </message>
    <message>
        <source>Files: %1 of %2</source>
        <translation>Archivos: %1 de %2</translation>
    </message>
    <message>
        <source>What to do about it is shown when the build stops.</source>
        <translation>Verás qué hacer cuando se detenga la compilación.</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Preparando…</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>Compilando %1</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
    <message>
        <source>Time so far: %1</source>
        <translation>Tiempo transcurrido: %1</translation>
    </message>
    <message>
        <source>Package %1 of %2</source>
        <translation>Paquete %1 de %2</translation>
    </message>
    <message>
        <source>Time left: about %1</source>
        <translation>Tiempo restante: aprox. %1</translation>
    </message>
    <message>
        <source>Memory: %1 of %2</source>
        <translation>Memoria: %1 de %2</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Compatible</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>Sin probar</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>No compatible</translation>
    </message>
    <message>
        <source>None was found on this PC.</source>
        <translation>No se encontró ninguno en este PC.</translation>
    </message>
    <message>
        <source>Add one from a folder…</source>
        <translation>Agregar desde una carpeta…</translation>
    </message>
    <message>
        <source>With a ready-made wheel you need none of these. Go on to the next step.</source>
        <translation>Con un wheel precompilado no necesitas nada de esto. Ve al siguiente paso.</translation>
    </message>
    <message>
        <source>The package may need none of these. Its source will show that, so go on to the next step.</source>
        <translation>Puede que el paquete no necesite nada de esto. Su código fuente lo dirá, así que ve al siguiente paso.</translation>
    </message>
    <message>
        <source>As things stand, compiling it would fail.</source>
        <translation>Tal como están las cosas, la compilación fallaría.</translation>
    </message>
    <message>
        <source>The best match is already chosen. It is often not the newest.</source>
        <translation>Ya está elegida la mejor opción. A menudo no es la más nueva.</translation>
    </message>
    <message>
        <source>Something is missing or does not fit. The next step shows what to do.</source>
        <translation>Algo falta o no es compatible. El siguiente paso muestra qué hacer.</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Configurar…</translation>
    </message>
    <message>
        <source>Use another torch</source>
        <translation>Usar otro torch</translation>
    </message>
    <message>
        <source>It goes into a new environment. The one you have stays as it is.</source>
        <translation>Se instala en un entorno nuevo. El que tienes sigue igual.</translation>
    </message>
    <message>
        <source>Let Torchwright choose</source>
        <translation>Dejar que elija Torchwright</translation>
    </message>
    <message>
        <source>Working out the plan…</source>
        <translation>Preparando el plan…</translation>
    </message>
    <message>
        <source>Visual Studio and CUDA</source>
        <translation>Visual Studio y CUDA</translation>
    </message>
    <message>
        <source>Compiler and CUDA</source>
        <translation>Compilador y CUDA</translation>
    </message>
    <message>
        <source>Which Python is it for?</source>
        <translation>¿Para qué Python es?</translation>
    </message>
    <message>
        <source>Choose the one that your application runs with. Its torch stays as it is.</source>
        <translation>Elige el que usa tu aplicación. Su torch seguirá igual.</translation>
    </message>
    <message>
        <source>Is this the project that you mean?</source>
        <translation>¿Es este el proyecto que buscas?</translation>
    </message>
    <message>
        <source>Search, or paste a name, a pip command or an address</source>
        <translation>Busca, o pega un nombre, un comando de pip o una dirección</translation>
    </message>
    <message>
        <source>What do you want to build?</source>
        <translation>¿Qué quieres compilar?</translation>
    </message>
    <message>
        <source>The fix is set for this build. Now choose the package.</source>
        <translation>La solución está lista para esta compilación. Ahora elige el paquete.</translation>
    </message>
    <message>
        <source>"%1" has to be looked up on the package index.</source>
        <translation>Hay que buscar "%1" en el índice de paquetes.</translation>
    </message>
    <message>
        <source>This goes online. You see what was found before anything is installed.</source>
        <translation>Esto se conecta a internet. Verás lo que se encontró antes de que se instale nada.</translation>
    </message>
    <message>
        <source>Look it up</source>
        <translation>Buscarlo</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>aprox. %1</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 está listo</translation>
    </message>
    <message>
        <source>%1 needs one more step</source>
        <translation>%1 necesita un paso más</translation>
    </message>
    <message>
        <source>%1 needs a fix</source>
        <translation>%1 necesita una solución</translation>
    </message>
    <message>
        <source>Start your application again to use it. To take it back, open Changes.</source>
        <translation>Reinicia tu aplicación para usarlo. Para revertirlo, abre Cambios.</translation>
    </message>
    <message>
        <source>It may not work until that is put right. To take it back, open Changes.</source>
        <translation>Puede que no funcione hasta que eso se solucione. Para revertirlo, abre Cambios.</translation>
    </message>
    <message>
        <source>Open the wheel's folder</source>
        <translation>Abrir la carpeta del wheel</translation>
    </message>
    <message>
        <source>Save the source's changes as a patch</source>
        <translation>Guardar los cambios del código fuente como parche</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Wheel</translation>
    </message>
    <message>
        <source>Published by</source>
        <translation>Publicado por</translation>
    </message>
    <message>
        <source>The build could not start</source>
        <translation>No se pudo iniciar la compilación</translation>
    </message>
    <message>
        <source>About this build</source>
        <translation>Acerca de esta compilación</translation>
    </message>
    <message>
        <source>Other ways to get them</source>
        <translation>Otras formas de obtenerlas</translation>
    </message>
    <message>
        <source>Look online for a ready-made wheel first</source>
        <translation>Buscar primero un wheel precompilado en internet</translation>
    </message>
    <message>
        <source>A wheel is the package, already compiled. You would be trusting its publisher: %1</source>
        <translation>Un wheel es el paquete ya compilado. Estarías confiando en quien lo publica: %1</translation>
    </message>
    <message>
        <source>If one fits, it saves you about %1.</source>
        <translation>Si hay uno compatible, te ahorras aprox. %1.</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>Guardar como %1…</translation>
    </message>
    <message>
        <source>Add these first, or the package will not run</source>
        <translation>Agrega esto primero, o el paquete no funcionará</translation>
    </message>
    <message>
        <source>If the build fails, your installed packages stay as they are.</source>
        <translation>Si la compilación falla, tus paquetes instalados seguirán igual.</translation>
    </message>
    <message>
        <source>Ready to install</source>
        <translation>Listo para instalar</translation>
    </message>
    <message>
        <source>Ready to build</source>
        <translation>Listo para compilar</translation>
    </message>
    <message>
        <source>If the index has a wheel that fits, nothing is compiled.</source>
        <translation>Si el índice tiene un wheel compatible, no se compila nada.</translation>
    </message>
    <message>
        <source>This wheel cannot be used here</source>
        <translation>Este wheel no se puede usar aquí</translation>
    </message>
    <message>
        <source>Nothing was installed.</source>
        <translation>No se instaló nada.</translation>
    </message>
    <message>
        <source>Ready to fetch the source</source>
        <translation>Listo para obtener el código fuente</translation>
    </message>
    <message>
        <source>Only its files show which tools this package needs. If it needs one that this PC lacks, the build stops before compiling and says what to do.</source>
        <translation>Solo sus archivos muestran qué herramientas necesita este paquete. Si necesita una que le falta a este PC, el proceso se detiene antes de compilar y te dice qué hacer.</translation>
    </message>
    <message>
        <source>Something needs fixing first</source>
        <translation>Primero hay algo que solucionar</translation>
    </message>
    <message>
        <source>Try a ready-made wheel first</source>
        <translation>Prueba primero un wheel precompilado</translation>
    </message>
    <message>
        <source>This PC cannot compile it yet, but a wheel needs no compiler. Tick the box to look for one.</source>
        <translation>Este PC aún no puede compilarlo, pero un wheel no necesita compilador. Marca la casilla para buscar uno.</translation>
    </message>
    <message>
        <source>What it may need (%1)</source>
        <translation>Lo que podría necesitar (%1)</translation>
    </message>
    <message>
        <source>What compiling it would need (%1)</source>
        <translation>Qué haría falta para compilarlo (%1)</translation>
    </message>
    <message>
        <source>Known problems that Torchwright avoids for you</source>
        <translation>Problemas conocidos que Torchwright te evita</translation>
    </message>
    <message>
        <source>To run, this package also needs: %1</source>
        <translation>Para funcionar, este paquete también necesita: %1</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Conviene saber</translation>
    </message>
    <message>
        <source>To compile it on this PC instead</source>
        <translation>Para compilarlo en este PC</translation>
    </message>
    <message>
        <source>Torchwright can get what is missing</source>
        <translation>Torchwright puede obtener lo que falta</translation>
    </message>
    <message>
        <source>Stop the build</source>
        <translation>Detener la compilación</translation>
    </message>
    <message>
        <source>Python and torch</source>
        <translation>Python y torch</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Look for a ready-made wheel</source>
        <translation>Buscar un wheel precompilado</translation>
    </message>
    <message>
        <source>Look in my earlier builds</source>
        <translation>Buscar en mis compilaciones anteriores</translation>
    </message>
    <message>
        <source>Start the build</source>
        <translation>Iniciar la compilación</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
</TS>
