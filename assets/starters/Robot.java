// A robot for Battle Simulator 3000, for Java 11 or later. Fill in build and turn, and then try it:
//
//     battlesim simulate robowar --left "run:java Robot.java" --right turret:6/1/0

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.function.Supplier;

class Robot extends Kit {
    // A new Robot is made for each battle, so fields that you add here are its memory.

    /** What it fights under. Empty means the name of this file. */
    String name() {
        return "";
    }

    /** Spreads up to ten points over attack, defense and speed. */
    Build build() {
        return new Build(6, 2, 2);
    }

    /** Is called once a round, and returns that round's order. System.out goes to the robot's log. */
    Order turn(Fighter me, Fighter foe, Battle battle) {
        if (battle.distance > 8) {
            return advance(2);
        }
        return fire();
    }

    public static void main(String[] arguments) throws IOException {
        play(Robot::new);
    }
}

// ---------------------------------------------------------------------------
// The rest talks to the game. You need not change it, but it lists all that a
// robot can see and do.

abstract class Kit {
    /** Unlike Math.random, it repeats with the game's seed. */
    static final Random random = new Random();

    abstract String name();

    abstract Build build();

    abstract Order turn(Fighter me, Fighter foe, Battle battle);

    /** Moves toward the foe. The metres are cut to your speed. */
    static Order advance(int metres) { return new Order("advance", metres); }
    static Order retreat(int metres) { return new Order("retreat", metres); }
    static Order hold() { return act("hold"); }
    static Order fire() { return act("fire"); }
    /** Orders an action by its name. */
    static Order act(String action) { return new Order(action, 0); }

    // The Arena's, for a robot, the Warrior and the Mugwump. Ask me.can("ram") first.
    static Order missile() { return act("missile"); }
    static Order mortar() { return act("mortar"); }
    static Order ram() { return act("ram"); }
    static Order brace() { return act("brace"); }
    static Order sword() { return act("sword"); }
    static Order sunbeam() { return act("sunbeam"); }
    static Order charge() { return act("charge"); }
    static Order shield() { return act("shield"); }
    static Order claws() { return act("claws"); }
    static Order boulder() { return act("boulder"); }
    static Order fangs() { return act("fangs"); }
    static Order lick() { return act("lick"); }

    /** The robot's own die. */
    static int roll(int sides) {
        return 1 + random.nextInt(2 <= sides && sides <= 100 ? sides : 20);
    }

    static final class Build {
        final int attack, defense, speed;

        Build(int attack, int defense, int speed) {
            this.attack = attack;
            this.defense = defense;
            this.speed = speed;
        }
    }

    static final class Order {
        final String name;
        final int metres;
        private final int line = wantsNotes ? lineOf(new Throwable()) : 0;

        private Order(String name, int metres) {
            this.name = name;
            this.metres = metres;
        }

        public String toString() { return name + "(" + (metres == 0 ? "" : metres) + ")"; }
    }

    static final class Fighter {
        final double energy, maxEnergy;
        /** From 0 to 19, and the metres between it and the wall behind it. */
        final int position, room;
        final int attack, defense, speed;
        /** Such as "fire" or "advance". In round 1 it is "none". */
        final String lastOrder;
        final int lastMetres;
        /** Whether it acts first in this round of the Arena, and whether a shell is about to land on it. */
        final boolean first, shelled;
        /** The actions that it can order now, and all of them. */
        final List<String> ready, actions;
        /** "left" or "right", and "robot", "warrior" or "mugwump". */
        final String side, body;
        private final Json own, waits, stops, table;
        private final Battle battle;

        private Fighter(Json turn, int who, Json tables, Battle battle) {
            own = turn.get(who == 0 ? "me" : "foe");
            energy = own.get("energy").decimal();
            maxEnergy = own.get("max_energy").decimal();
            position = own.get("position").whole();
            room = own.get("room").whole();
            attack = own.get("attack").whole();
            defense = own.get("defense").whole();
            speed = own.get("speed").whole();
            lastOrder = own.get("last_order").text();
            lastMetres = own.get("last_metres").whole();
            first = own.get("first").isTrue();
            shelled = own.get("shelled").isTrue();
            ready = own.get("ready").list();
            actions = own.get("actions").list();
            side = own.get("side").text();
            body = own.get("body").text();
            waits = turn.get("waits").at(who);
            stops = turn.get("stops").at(who);
            table = tables.at(who);
            this.battle = battle;
        }

        /** Whether it can order that now. */
        boolean can(String action) { return wait(action) == 0; }

        /** The rounds until it can. */
        int wait(String action) {
            return slot(action) < 0 ? battle.maxRounds : waits.at(slot(action)).whole();
        }

        /** To hit, from 0 to 1. */
        double chance(String action, int distance) { return figure("chance", action, distance); }
        double chance(String action) { return chance(action, battle.distance); }

        /** On average, misses counted, to a foe that stays put and does not brace. */
        double expectedDamage(String action, int distance) {
            return chance(action, distance) * figure("damage", action, distance);
        }
        double expectedDamage(String action) { return expectedDamage(action, battle.distance); }
        double expectedDamage(int distance) { return expectedDamage("fire", distance); }
        double expectedDamage() { return expectedDamage("fire"); }

        /** The furthest distance at which it can do damage. */
        int reach(String action) {
            int metres = 19;
            while (metres > 0 && expectedDamage(action, metres) == 0) metres--;
            return metres;
        }

        double moveCost(int metres) {
            return table.get("move_cost").at(Math.min(Math.abs(metres), speed)).decimal();
        }

        /** Where advance(metres) would end, if the foe stayed put. */
        int positionAfter(int metres) {
            int back = stops.at(0).whole(), front = stops.at(1).whole();
            int aim = position + (side.equals("left") ? metres : -metres);
            return Math.min(Math.max(aim, Math.min(back, front)), Math.max(back, front));
        }

        private int slot(String action) {
            if (!ACTIONS.contains(action)) {
                throw new IllegalArgumentException("there is no action called " + action + ": this fighter has " + actions);
            }
            return action.equals(table.get("fire").text()) ? 0 : actions.indexOf(action);
        }

        private double figure(String name, String action, int distance) {
            if (slot(action) < 0) return 0;
            Json figures = table.get(name).at(slot(action));
            return figures.at(Math.min(Math.max(distance, 1), figures.list().size()) - 1).decimal();
        }

        public String toString() { return own.value.toString(); }
    }

    static final class Battle {
        /** The metres between the two, the round from 1, and the last round. */
        final int distance, round, maxRounds;
        /** "classic" or "arena". */
        final String rules;
        /** The first and the last place that can be stood on. */
        final int[] walls;
        final boolean wallsClosing;
        /** Those that land at the end of this round. */
        final List<Shell> shells = new ArrayList<>();
        private final Json turn;

        private Battle(Json turn) {
            Json own = turn.get("battle");
            distance = own.get("distance").whole();
            round = own.get("round").whole();
            maxRounds = own.get("max_rounds").whole();
            rules = own.get("rules").text();
            walls = new int[] {own.get("walls").at(0).whole(), own.get("walls").at(1).whole()};
            wallsClosing = own.get("walls_closing").isTrue();
            for (Object shell : own.get("shells").list()) shells.add(new Shell(new Json(shell)));
            this.turn = turn;
        }

        /** Whether a shell lands there at the end of this round. */
        boolean isShelled(int place) { return turn.get("shelled").list().contains((double) place); }

        public String toString() { return turn.get("battle").value.toString(); }
    }

    static final class Shell {
        final int position, radius;
        final double damage;
        final boolean mine;

        private Shell(Json own) {
            position = own.get("position").whole();
            radius = own.get("radius").whole();
            damage = own.get("damage").decimal();
            mine = own.get("mine").isTrue();
        }
    }

    private static final List<String> ACTIONS = List.of(
        "fire missile mortar ram brace sword sunbeam charge shield claws boulder fangs lick".split(" "));
    private static final PrintStream ANSWERS = System.out;
    private static boolean wantsNotes;

    static {
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8));
        System.setOut(System.err);
    }

    static void play(Supplier<Kit> newRobot) throws IOException {
        if (System.console() != null && System.getenv("BATTLESIM_PROGRAM") == null) {
            System.err.println("The game starts this robot: see the top of its file. Ctrl+C stops it.");
        }
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Kit robot = null;
        Json tables = null;
        for (String line; (line = input.readLine()) != null; ) {
            Json message = Json.parse(line);
            String type = message.get("type").text(), answer;
            try {
                if (type.equals("turn")) {
                    if (message.get("tables").value != null) tables = message.get("tables");
                    if (robot == null) robot = newRobot.get();
                    answer = robot.takeTurn(message, tables);
                } else if (type.equals("hello")) {
                    answer = newRobot.get().greet();
                } else {
                    if (type.equals("battle")) {
                        wantsNotes = message.get("notes").isTrue();
                        random.setSeed(message.get("seed").whole());
                        robot = null;
                    }
                    continue;
                }
            } catch (Exception | StackOverflowError error) {
                answer = report(error);
            }
            ANSWERS.write((answer + "\n").getBytes(StandardCharsets.UTF_8));
            ANSWERS.flush();
        }
    }

    private String greet() {
        Build build = build();
        return "{\"name\":" + Json.quote(name()) + ",\"build\":{\"attack\":" + build.attack
            + ",\"defense\":" + build.defense + ",\"speed\":" + build.speed + "}}";
    }

    private String takeTurn(Json turn, Json tables) throws IllegalAccessException {
        Battle battle = new Battle(turn);
        Order order = turn(new Fighter(turn, 0, tables, battle), new Fighter(turn, 1, tables, battle), battle);
        Objects.requireNonNull(order, "turn returned null, not an order such as fire()");
        return "{\"order\":" + Json.quote(order.name) + ",\"metres\":" + order.metres + ",\"line\":" + order.line
            + (wantsNotes ? ",\"memory\":" + Json.quote(memory()) : "") + "}";
    }

    private String memory() throws IllegalAccessException {
        StringJoiner fields = new StringJoiner(", ");
        for (var field : getClass().getDeclaredFields()) {
            field.setAccessible(true);
            String value = Arrays.deepToString(new Object[] {field.get(this)});
            fields.add(field.getName() + " = " + value.substring(1, value.length() - 1));
        }
        return fields.toString();
    }

    /** Logs the calls that are yours, and tells the game of the innermost. */
    private static String report(Throwable error) {
        System.err.println(error);
        Arrays.stream(error.getStackTrace()).filter(Kit::isYours).limit(6).forEach(call -> System.err.println("    at " + call));
        return "{\"error\":" + Json.quote(error.toString()) + ",\"line\":" + lineOf(error) + "}";
    }

    private static boolean isYours(StackTraceElement call) {
        return call.getModuleName() == null && !call.getClassName().matches("Kit(\\$.*)?") && !call.getMethodName().equals("main");
    }

    private static int lineOf(Throwable error) {
        return Arrays.stream(error.getStackTrace()).filter(Kit::isYours).mapToInt(StackTraceElement::getLineNumber).findFirst().orElse(0);
    }

    /** As much of JSON as the game sends: its texts have no escapes. */
    private static final class Json {
        final Object value;
        private int at;

        Json(Object value) { this.value = value; }

        Json get(String key) { return new Json(((Map<?, ?>) value).get(key)); }
        Json at(int index) { return new Json(list().get(index)); }
        @SuppressWarnings("unchecked") <T> List<T> list() { return (List<T>) value; }
        double decimal() { return (Double) value; }
        int whole() { return (int) decimal(); }
        String text() { return (String) value; }
        boolean isTrue() { return Boolean.TRUE.equals(value); }

        static Json parse(String line) { return new Json(new Json(null).read(line)); }

        private Object read(String line) {
            char first = peek(line);
            int start = at++;
            if (first == '"') {
                at = line.indexOf('"', at) + 1;
                return line.substring(start + 1, at - 1);
            } else if (first == '[') {
                List<Object> items = new ArrayList<>();
                while (peek(line) != ']') items.add(read(line));
                at++;
                return items;
            } else if (first == '{') {
                Map<Object, Object> entries = new LinkedHashMap<>();
                while (peek(line) != '}') entries.put(read(line), read(line));
                at++;
                return entries;
            }
            while (" ,]}".indexOf(line.charAt(at)) < 0) at++;
            if (Character.isLetter(first)) return first == 'n' ? null : Boolean.valueOf(first == 't');
            return Double.valueOf(line.substring(start, at));
        }

        private char peek(String line) {
            while (" ,:".indexOf(line.charAt(at)) >= 0) at++;
            return line.charAt(at);
        }

        static String quote(String text) {
            StringBuilder quoted = new StringBuilder("\"");
            text.codePoints().limit(1000).forEach(letter -> {
                if (letter == '"' || letter == '\\') quoted.append('\\');
                quoted.appendCodePoint(letter < ' ' ? ' ' : letter);
            });
            return quoted.append('"').toString();
        }
    }
}
