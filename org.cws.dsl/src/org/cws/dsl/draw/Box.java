package org.cws.dsl.draw;

/** An upright rectangle. */
public record Box(double x, double y, double width, double height) {
    public static Box around(Point centre, double radius) {
        return new Box(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    }

    /** The one that has two points as opposite corners. */
    public static Box between(Point one, Point other) {
        return new Box(
                Math.min(one.x(), other.x()),
                Math.min(one.y(), other.y()),
                Math.abs(one.x() - other.x()),
                Math.abs(one.y() - other.y()));
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public Point centre() {
        return new Point(x + width / 2, y + height / 2);
    }

    public Box grown(double margin) {
        return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    public boolean contains(Point point) {
        return x <= point.x() && point.x() <= right() && y <= point.y() && point.y() <= bottom();
    }

    public boolean contains(Box other) {
        return x <= other.x && other.right() <= right() && y <= other.y && other.bottom() <= bottom();
    }

    /** The area that both cover. */
    public double overlap(Box other) {
        double across = Math.min(right(), other.right()) - Math.max(x, other.x);
        return across <= 0 ? 0 : across * Math.max(0, Math.min(bottom(), other.bottom()) - Math.max(y, other.y));
    }

    /** Its point that is nearest to another. */
    public Point nearest(Point point) {
        return new Point(Math.max(x, Math.min(right(), point.x())), Math.max(y, Math.min(bottom(), point.y())));
    }

    /** Whether the straight line between two points touches it. */
    public boolean isCrossed(Point from, Point to) {
        if (Math.max(from.x(), to.x()) < x
                || Math.min(from.x(), to.x()) > right()
                || Math.max(from.y(), to.y()) < y
                || Math.min(from.y(), to.y()) > bottom()) {
            return false;
        }
        double across = to.x() - from.x();
        double down = to.y() - from.y();
        double offLine = across * (y + height / 2 - from.y()) - down * (x + width / 2 - from.x());
        return Math.abs(offLine) <= (Math.abs(across) * height + Math.abs(down) * width) / 2;
    }
}
