package org.cws.dsl.draw;

/** A place in a picture; y grows downwards. */
public record Point(double x, double y) {
    public Point plus(double right, double down) {
        return new Point(x + right, y + down);
    }

    /** The point at a distance from this one, at an angle clockwise from the east. */
    public Point polar(double distance, double degrees) {
        double angle = Math.toRadians(degrees);
        return plus(distance * StrictMath.cos(angle), distance * StrictMath.sin(angle));
    }

    public double degreesTo(Point other) {
        return Math.toDegrees(StrictMath.atan2(other.y - y, other.x - x));
    }

    /** This point at a share of 0, the other at 1. */
    public Point towards(Point other, double share) {
        return plus((other.x - x) * share, (other.y - y) * share);
    }

    public double distance(Point other) {
        return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }

    /** The distance to the straight line between two points. */
    public double distance(Point from, Point to) {
        double length = from.distance(to);
        double along = (x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y);
        return distance(length == 0 ? from : from.towards(to, Math.max(0, Math.min(1, along / length / length))));
    }
}
