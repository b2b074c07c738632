package org.cws.dsl.games.civilwar.scenario.map;

import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.text.MoreLists;

/**
 * Where the game has its coast, rivers, state lines and mountains, in the pixels of its screen. No scenario can change
 * them. The coordinates are those of the map of Civil War Strategy, by W.R. Hutsell and Dave Mackey.
 */
public final class Geography {
    public record Pixel(int x, int y) {
        double distance(Pixel other) {
            return Math.hypot(x - other.x, y - other.y);
        }
    }

    /** Where a city may stand at least. */
    public static final int LEFT = 21;

    public static final int TOP = 19;
    /** Beyond these a city lies under the side panel or below the map. */
    public static final int MAP_RIGHT = 527;

    public static final int MAP_BOTTOM = 440;
    /** Beyond these the game crashes. */
    public static final int SCREEN_RIGHT = 629;

    public static final int SCREEN_BOTTOM = 469;

    public static final Pixel TOP_LEFT = new Pixel(1, 16);
    public static final Pixel BOTTOM_RIGHT = new Pixel(MAP_RIGHT, MAP_BOTTOM);

    /** From Texas to Delaware. */
    public static final List<Pixel> COAST = line("""
            1,435 25,435 50,430 90,440 100,435 110,425 120,440 125,435 115,420 120,415 105,402 90,400 90,396 105,398
            110,398 110,400 115,405 125,400 135,400 145,405 156,405 161,400 166,415 181,410 195,410 215,415 225,425
            255,420 265,420 270,425 275,440 366,440 336,390 350,340 350,330 375,325 380,320 385,315 415,280 425,278
            439,270 440,265 455,255 460,250 480,241 488,240 490,235 500,230 500,225 490,225 485,220 500,215 505,205
            490,205 490,195 505,190 500,185 505,180 505,175 500,170 490,165 495,160 490,155 485,150 495,155 495,145
            490,140 485,130 470,120 470,110 475,120 485,120 485,115 480,100 485,90 495,80 500,80 500,85 495,90 495,115
            500,120 500,130 515,135 515,140 510,160 520,145 525,120 525,115 515,85 527,95""");

    /** The outline of all that lies beyond the coast, islands included. */
    public static final List<Pixel> SEA =
            MoreLists.concat(COAST, List.of(BOTTOM_RIGHT, new Pixel(TOP_LEFT.x, BOTTOM_RIGHT.y)));

    public static final List<List<Pixel>> ISLANDS = List.of(
            line("510,190 513,190 513,200 510,200"),
            line("510,206 510,226 500,236 502,241 512,228 512,208"),
            line("353,333 358,333 358,336 353,336"));

    /** The Mississippi and the Ohio. */
    public static final List<List<Pixel>> GREAT_RIVERS = List.of(line("""
                    38,16 46,20 50,35 56,85 61,95 71,90 76,95 76,110 71,120 91,140 105,170 105,190 95,200 80,220 70,241
                    65,280 60,295 65,325 65,335 50,375 60,395 105,405 110,420 125,438"""), line("""
                    370,35 351,30 345,51 331,76 316,96 301,101 290,110 275,95 270,95 260,100 250,100 240,90 235,85
                    230,85 220,90 220,100 210,105 205,115 195,125 170,130 165,135 130,140 120,150 120,160 115,165
                    105,170"""));

    public static final List<List<Pixel>> RIVERS = List.of(
            line("46,20 61,17"),
            line("1,80 15,77 25,95 50,98 75,96"), // Missouri
            line("150,110 147,125 140,138"), // Wabash
            line("120,160 130,200 135,240 130,247 160,250 200,260 240,244 245,240 270,200"), // Tennessee
            line("120,160 140,200 160,210 200,208 240,170"), // Cumberland
            line("1,240 65,280"), // Arkansas
            line("1,330 50,370"), // Red
            line("145,300 155,320 161,400 170,370 200,350"), // Tombigbee and Alabama
            line("270,290 240,330 233,350 231,385 230,425"), // Chattahoochee
            line("290,390 280,410 270,423"), // Suwannee
            line("344,431 344,410 350,411"), // St. Johns
            line("300,350 342,370"), // Altamaha
            line("296,241 291,265 350,340"), // Savannah
            line("350,280 400,300"), // Santee
            line("360,240 405,290"), // Pee Dee
            line("420,205 430,235 438,271"), // Cape Fear
            line("400,160 415,185 489,200"), // Roanoke
            line("400,150 455,145 485,150"), // James
            line("381,81 431,66 456,81 471,111"), // Potomac
            line("380,120 400,100 430,66"), // Shenandoah
            line("470,30 498,50 500,80")); // Susquehanna

    /** Those that no river follows. */
    public static final List<List<Pixel>> STATE_LINES = List.of(
            line("150,17 150,110"),
            line("226,16 226,85"),
            line("351,16 351,54 527,54"),
            line("381,54 381,81"),
            line("276,185 301,175 305,160 310,155 305,145 300,125 290,110"),
            line("105,190 150,190 150,185 500,185"),
            line("320,185 315,195 302,210 290,215 275,230 260,241"),
            line("70,241 290,241 305,240 345,240 350,250 380,250 415,280"),
            line("1,185 71,185 76,190 71,205 91,205"),
            line("1,300 61,300"),
            line("50,375 115,375 115,380 110,390 110,400"),
            line("143,241 145,405"),
            line("215,241 232,375"),
            line("181,410 176,395 176,385 230,385 245,388 320,388 325,385 336,385"));

    public static final int RANGE_WIDTH = 41;
    public static final int RANGE_HEIGHT = 65;
    /** The top left corners of the Appalachian ranges. */
    public static final List<Pixel> RANGES = line("380,30 320,80 350,120 250,130 310,160 200,185 270,200");
    /** The top left corner of the Ozarks, which are as wide as a range and end after this height. */
    public static final Pixel OZARKS = new Pixel(30, 191);

    public static final int OZARKS_HEIGHT = 24;

    private static final Path2D WATER = water();

    private Geography() {}

    /** Whether there is nothing but water within some pixels of a place on the map. */
    public static boolean isOpenSea(Pixel place, int radius) {
        return onMap(place, radius).noneMatch(Geography::isLand);
    }

    /** The nearest place on land where a city may stand. */
    public static Pixel nearestLand(Pixel place) {
        int radius = 1;
        while (isOpenSea(place, radius)) {
            radius *= 2;
        }
        // A square's corner is farther than the middle of the next one's side.
        return onMap(place, 2 * radius)
                .filter(pixel -> pixel.x >= LEFT && isLand(pixel))
                .min(Comparator.comparingDouble(place::distance))
                .orElseThrow();
    }

    /** The pixels around a place, short of the map's frame, on which the sea's outline runs. */
    private static Stream<Pixel> onMap(Pixel place, int radius) {
        int left = Math.max(TOP_LEFT.x, place.x - radius);
        int top = Math.max(TOP_LEFT.y, place.y - radius);
        int width = Math.max(0, Math.min(BOTTOM_RIGHT.x, place.x + radius + 1) - left);
        int height = Math.max(0, Math.min(BOTTOM_RIGHT.y, place.y + radius + 1) - top);
        return IntStream.range(0, width * height).mapToObj(i -> new Pixel(left + i / height, top + i % height));
    }

    private static boolean isLand(Pixel pixel) {
        return !WATER.contains(pixel.x, pixel.y);
    }

    private static Path2D water() {
        Path2D water = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        Stream.concat(Stream.of(SEA), ISLANDS.stream()).forEach(outline -> {
            water.moveTo(outline.get(0).x, outline.get(0).y);
            outline.forEach(corner -> water.lineTo(corner.x, corner.y));
            water.closePath();
        });
        return water;
    }

    private static List<Pixel> line(String points) {
        return Arrays.stream(points.split("\\s+"))
                .map(point -> point.split(","))
                .map(pair -> new Pixel(Integer.parseInt(pair[0]), Integer.parseInt(pair[1])))
                .toList();
    }
}
