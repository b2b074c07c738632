package org.cws.dsl.compiler;

import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.schema.Address;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** What inheritance did to make one declaration, in order. All that has to agree with it reads it from here. */
public record InheritanceTrace(List<Step> steps) {
    public List<Linked> links() {
        return steps(Linked.class).toList();
    }

    /** The declarations in the order in which they applied. */
    public List<Declaration> layers() {
        return steps(Applied.class).map(Applied::layer).toList();
    }

    private <S extends Step> Stream<S> steps(Class<S> kind) {
        return steps.stream().filter(kind::isInstance).map(kind::cast);
    }

    /** One thing that happened at an address of the merged declaration. */
    public sealed interface Step {
        Address address();

        /** The same step of a part that is included at an address. */
        Step below(Address outer);
    }

    /** A declaration's body was laid over what was there. */
    public record Applied(Declaration layer, Address address) implements Step {
        @Override
        public Step below(Address outer) {
            return new Applied(layer, outer.plus(address));
        }
    }

    /** A name after 'extends', 'map' or 'commanders' led to a declaration. */
    public record Linked(Literal name, Declaration target, Address address) implements Step {
        @Override
        public Step below(Address outer) {
            return new Linked(name, target, outer.plus(address));
        }
    }

    /** A layer's statement started a block afresh, so that what it inherited there is gone. */
    public record Discarded(Declaration layer, Node statement, Address address) implements Step {
        @Override
        public Step below(Address outer) {
            return new Discarded(layer, statement, outer.plus(address));
        }
    }
}
