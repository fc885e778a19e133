package dev.kiln.net.internal.wire;

/** A reliable message between a client and its server: 8 bits for its type, then its parts in order. */
public sealed interface Notice {
    int HELLO = 0;
    int WELCOME = 1;
    int ROSTER = 2;
    int STATE = 3;
    int CHAT = 4;
    int HASHES = 5;
    int EVIDENCE = 6;
    int REPORT = 7;

    /** In {@link Hashes}. */
    int MOST_HASHES = 256;

    /** A client's first. No version moves its first 16 bits, which are the protocol's. */
    record Hello(String code, boolean spectator, GameId game) implements Notice {
        @Override
        public void write(BitWriter out) {
            out.write(HELLO, 8);
            out.write(Protocol.VERSION, 16);
            out.text(code);
            out.flag(spectator);
            game.write(out);
        }
    }

    /** What a hello of another version of the protocol is read as. */
    record ForeignHello(int version) implements Notice {
        @Override
        public void write(BitWriter out) {
            out.write(HELLO, 8);
            out.write(version, 16);
        }
    }

    /** The server's answer, with the code to come back by. A spectator's player is negative. */
    record Welcome(int player, String code, boolean lobby) implements Notice {
        @Override
        public void write(BitWriter out) {
            out.write(WELCOME, 8);
            out.write(player, 8);
            out.text(code);
            out.flag(lobby);
        }
    }

    /** A bit for each player who is connected. */
    record Roster(int players) implements Notice {
        @Override
        public void write(BitWriter out) {
            out.write(ROSTER, 8);
            out.write(players, Protocol.MOST_PLAYERS);
        }
    }

    /** The checkpoint to go on from. */
    record State(byte[] checkpoint) implements Notice {
        @Override
        public void write(BitWriter out) {
            out.write(STATE, 8);
            out.bytes(checkpoint);
        }
    }

    /** A game's own message. The server fills in the sender. */
    record Chat(int sender, byte[] bytes) implements Notice {
        @Override
        public void write(BitWriter out) {
            out.write(CHAT, 8);
            out.write(sender, 8);
            out.bytes(bytes);
        }
    }

    /** A client has found a desync. These are its hashes after each step, from the first that was not yet compared. */
    record Hashes(int first, int[] hashes) implements Notice {
        @Override
        public void write(BitWriter out) {
            out.write(HASHES, 8);
            out.write(first, Integer.SIZE);
            out.write(hashes.length, 16);
            for (int hash : hashes) {
                out.write(hash, Integer.SIZE);
            }
        }
    }

    /** The first step whose hashes differ, and the server's checkpoint after it, which is empty if it is gone. */
    record Evidence(int step, byte[] checkpoint) implements Notice {
        @Override
        public void write(BitWriter out) {
            out.write(EVIDENCE, 8);
            out.write(step, Integer.SIZE);
            out.bytes(checkpoint);
        }
    }

    /** What the client made of the evidence, for the server's log. */
    record Report(int step, String detail) implements Notice {
        @Override
        public void write(BitWriter out) {
            out.write(REPORT, 8);
            out.write(step, Integer.SIZE);
            out.text(Protocol.brief(detail));
        }
    }

    void write(BitWriter out);

    default byte[] encode() {
        var out = new BitWriter();
        write(out);
        return out.toArray();
    }

    static Notice decode(byte[] bytes) throws MalformedException {
        var in = new BitReader(bytes);
        int type = in.readInt(8);
        return switch (type) {
            case HELLO -> readHello(in);
            case WELCOME -> new Welcome((byte) in.readInt(8), in.text(Protocol.LONGEST_TEXT), in.flag());
            case ROSTER -> new Roster(in.readInt(Protocol.MOST_PLAYERS));
            case STATE -> new State(in.bytes(Protocol.LARGEST_NOTICE));
            case CHAT -> new Chat((byte) in.readInt(8), in.bytes(Protocol.LARGEST_MESSAGE));
            case HASHES -> readHashes(in);
            case EVIDENCE -> new Evidence(in.step(), in.bytes(Protocol.LARGEST_NOTICE));
            case REPORT -> new Report(in.step(), in.text(Protocol.LONGEST_TEXT));
            default -> throw new MalformedException("no notice has the type " + type);
        };
    }

    private static Notice readHello(BitReader in) throws MalformedException {
        int version = in.readInt(16);
        return version == Protocol.VERSION
                ? new Hello(in.text(Protocol.LONGEST_TEXT), in.flag(), GameId.read(in))
                : new ForeignHello(version);
    }

    private static Notice readHashes(BitReader in) throws MalformedException {
        int first = in.step();
        int count = in.readInt(16);
        if (count > MOST_HASHES) {
            throw new MalformedException(count + " hashes are too many");
        }
        var hashes = new int[count];
        for (int i = 0; i < count; i++) {
            hashes[i] = in.readInt(Integer.SIZE);
        }
        return new Hashes(first, hashes);
    }
}
