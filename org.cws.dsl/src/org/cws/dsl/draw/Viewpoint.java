package org.cws.dsl.draw;

/**
 * How a view shows a zoomable picture in its frame.
 *
 * @param zoom 1 shows all of it
 * @param centre the place in the middle of the frame, in shares of the picture's width and height
 * @param layer the title of the chosen layer; any other text means the first
 */
public record Viewpoint(double zoom, Point centre, String layer) {
    public static final Point MIDDLE = new Point(0.5, 0.5);
    public static final Viewpoint WHOLE = new Viewpoint(1, MIDDLE, "");

    /** What a button or a key magnifies by. */
    public static final double STEP = 1.6;

    /** What lies at a place of the frame, in shares of its size, stays there. */
    public Viewpoint zoomed(double factor, Point fixed) {
        double shift = (1 - 1 / factor) / zoom;
        return new Viewpoint(zoom * factor, centre.plus((fixed.x() - 0.5) * shift, (fixed.y() - 0.5) * shift), layer);
    }

    /** With the picture pulled by shares of the frame's size. */
    public Viewpoint pulled(double right, double down) {
        return new Viewpoint(zoom, centre.plus(-right / zoom, -down / zoom), layer);
    }

    /** On a place, and at least so close. */
    public Viewpoint at(Point place, double leastZoom) {
        return new Viewpoint(Math.max(zoom, leastZoom), place, layer);
    }

    public Viewpoint whole() {
        return new Viewpoint(1, MIDDLE, layer);
    }

    public Viewpoint on(String otherLayer) {
        return new Viewpoint(zoom, centre, otherLayer);
    }

    /** The nearest one from which the picture fills its frame. */
    public Viewpoint within(double mostZoom) {
        double bounded = Math.max(1, Math.min(mostZoom, zoom));
        return new Viewpoint(bounded, Box.around(MIDDLE, 0.5 - 0.5 / bounded).nearest(centre), layer);
    }
}
