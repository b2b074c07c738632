package org.cws.dsl.text;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * Where an object of a definition and each of its values were written, and whether they could be read. It hangs beside
 * the object as an adapter, so it takes no part in equality or in XMI. What has no place of its own has its holder's.
 */
public final class Origins extends AdapterImpl {
    /** By feature id. */
    private final Sourced<?>[] values;

    private Map<EStructuralFeature, List<Sourced<?>>> elements = Map.of();
    private Span head;
    private boolean complete = true;

    private Origins(EObject object) {
        values = new Sourced<?>[object.eClass().getFeatureCount()];
        object.eAdapters().add(this);
    }

    /** Records the span that stands for an object in a message. */
    public static <E extends EObject> E place(E object, Span head) {
        attachedTo(object).head = head;
        return object;
    }

    /** Records that some of an object's text was reported and left out, so that what it lacks is no mistake of its own. */
    public static void markIncomplete(EObject object) {
        attachedTo(object).complete = false;
    }

    /** Sets a feature, and records the value's place. */
    public static void set(EObject object, EStructuralFeature feature, Sourced<?> value) {
        object.eSet(feature, value.value());
        note(object, feature, value);
    }

    /** Records the place of a feature that is set otherwise, as a reference is. The value is not used. */
    public static void note(EObject object, EStructuralFeature feature, Sourced<?> written) {
        attachedTo(object).values[object.eClass().getFeatureID(feature)] = written;
    }

    /** Adds to a feature of many values, and records the new one's place. */
    @SuppressWarnings("unchecked") // EMF checks the type of what is added.
    public static void add(EObject object, EStructuralFeature feature, Sourced<?> value) {
        ((List<Object>) object.eGet(feature)).add(value.value());
        Origins origins = attachedTo(object);
        if (origins.elements.isEmpty()) {
            origins.elements = new IdentityHashMap<>(2);
        }
        origins.elements.computeIfAbsent(feature, key -> new ArrayList<>()).add(value);
    }

    public static Span of(EObject object) {
        Origins origins = find(object);
        if (origins != null && origins.head != null) {
            return origins.head;
        }
        return object.eContainer() == null ? Span.NOWHERE : of(object.eContainer(), object.eContainingFeature());
    }

    public static Span of(EObject object, EStructuralFeature feature) {
        Sourced<?> written = written(object, feature);
        return written == null ? of(object) : written.origin();
    }

    public static Span of(EObject object, EStructuralFeature feature, int index) {
        Sourced<?> written = written(object, feature, index);
        return written == null ? of(object, feature) : written.origin();
    }

    /** A feature's value with its place, for code that serves the values of several features. */
    @SuppressWarnings("unchecked") // The caller knows the feature's type.
    public static <T> Sourced<T> sourced(EObject object, EStructuralFeature feature) {
        return sourced(object, feature, (T) object.eGet(feature));
    }

    /** A value that stands for a feature's, in the place of that. */
    public static <T> Sourced<T> sourced(EObject object, EStructuralFeature feature, T value) {
        return new Sourced<>(value, of(object, feature), isKnown(object, feature));
    }

    /** The same for each value of a feature of many. */
    @SuppressWarnings("unchecked") // The caller knows the feature's type.
    public static <T> List<Sourced<T>> each(EObject object, EStructuralFeature feature) {
        List<Sourced<T>> all = new ArrayList<>();
        for (T value : (List<T>) object.eGet(feature)) {
            all.add(new Sourced<>(value, of(object, feature, all.size()), isKnown(object, feature, all.size())));
        }
        return all;
    }

    /** From the first of an object's two values through the second, as with a position or a time. */
    public static Span ofBoth(EObject pair) {
        return of(pair, pair.eClass().getEStructuralFeature(0))
                .through(of(pair, pair.eClass().getEStructuralFeature(1)));
    }

    /** Records that as its place in its holder, for a file that has nothing but the two values. */
    public static void placeAtItsValues(EObject pair) {
        note(pair.eContainer(), pair.eContainingFeature(), Sourced.of(pair, ofBoth(pair)));
    }

    public static boolean isComplete(EObject object) {
        Origins origins = find(object);
        return origins == null || origins.complete;
    }

    /** Whether a value was stated, even if it is the default. */
    public static boolean isGiven(EObject object, EStructuralFeature feature) {
        return written(object, feature) != null || object.eIsSet(feature);
    }

    /** False for a stand-in whose absence or misspelling has been reported. Rules leave those alone. */
    public static boolean isKnown(EObject object, EStructuralFeature feature) {
        Sourced<?> written = written(object, feature);
        return written == null ? isComplete(object) || object.eIsSet(feature) : written.known();
    }

    public static boolean isKnown(EObject object, EStructuralFeature feature, int index) {
        Sourced<?> written = written(object, feature, index);
        return written == null ? isKnown(object, feature) : written.known();
    }

    /** A deep copy that keeps the origins. */
    @SuppressWarnings("unchecked") // A copy is of its original's class.
    public static <E extends EObject> E copy(E original) {
        EcoreUtil.Copier copier = new EcoreUtil.Copier();
        E copy = (E) copier.copy(original);
        copier.copyReferences();
        copier.forEach((from, to) -> {
            Origins origins = find(from);
            if (origins != null) {
                origins.copyTo(attachedTo(to));
            }
        });
        return place(copy, of(original));
    }

    private void copyTo(Origins other) {
        System.arraycopy(values, 0, other.values, 0, values.length);
        other.elements = new IdentityHashMap<>(elements.size());
        elements.forEach((feature, places) -> other.elements.put(feature, new ArrayList<>(places)));
        other.head = head;
        other.complete = complete;
    }

    private static Sourced<?> written(EObject object, EStructuralFeature feature) {
        Origins origins = find(object);
        return origins == null ? null : origins.values[object.eClass().getFeatureID(feature)];
    }

    private static Sourced<?> written(EObject object, EStructuralFeature feature, int index) {
        Origins origins = find(object);
        List<Sourced<?>> places = origins == null ? List.of() : origins.elements.getOrDefault(feature, List.of());
        return index < places.size() ? places.get(index) : null;
    }

    private static Origins find(EObject object) {
        return (Origins) EcoreUtil.getExistingAdapter(object, Origins.class);
    }

    private static Origins attachedTo(EObject object) {
        Origins origins = find(object);
        return origins == null ? new Origins(object) : origins;
    }

    @Override
    public boolean isAdapterForType(Object type) {
        return type == Origins.class;
    }
}
