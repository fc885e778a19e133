module com.example.game {
    requires dev.kiln.pack;
}
