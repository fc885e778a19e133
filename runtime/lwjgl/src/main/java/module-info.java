/** Readies LWJGL, and unpacks its native libraries. */
@SuppressWarnings("module") // The friend named below is compiled after this module.
module dev.kiln.lwjgl {
    requires static org.jspecify;
    requires dev.kiln.pack;
    requires org.lwjgl;

    exports dev.kiln.lwjgl to
            dev.kiln.desktop;
}
