# For builds that shrink with R8, which finds this file by itself.

# A manifest names the game's class.
-keep public class * implements dev.kiln.core.game.Setup { public <init>(); }
-keepclasseswithmembers public class * implements dev.kiln.core.game.Scene { public <init>(dev.kiln.core.game.Game); }

# The canvas finds its shaders beside its classes.
-keeppackagenames dev.kiln.core.canvas

# A game's main method is for the desktop, and JOML is told not to use Unsafe.
-dontwarn dev.kiln.desktop.**
-dontwarn org.jspecify.**
-dontwarn sun.misc.Unsafe
