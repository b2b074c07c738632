package org.cws.dsl.syntax;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.antlr.runtime.BitSet;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.IntStream;
import org.antlr.runtime.RecognitionException;
import org.cws.dsl.cws.SourceFile;
import org.cws.dsl.cws.Statement;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.io.Limits;
import org.cws.dsl.parser.antlr.internal.InternalCwsParser;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.util.InternalEList;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.Action;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.parser.antlr.AntlrDatatypeRuleToken;

/**
 * Runs the generated parser to the EMF model, and stops at the first mistake, since {@link SyntaxWalk} does the recovery.
 * It notes each element's span itself. Xtext's node model and injector would double the time that a command takes.
 */
final class ModelParser extends InternalCwsParser {
    /** Generous: a block takes three or four rules, and a value up to five. */
    private static final int MOST_OPEN_RULES = 8 * Limits.NESTING;

    private static final int USUAL_STATEMENT_LENGTH = 14;

    /** A parsed text, with the spans of its elements, and of its statements' keywords, names and cross-references. */
    record Model(
            SourceFile root,
            Map<EObject, Span> spans,
            Map<EObject, Span> keywords,
            Map<EObject, Span> names,
            Map<EObject, List<Span>> references) {}

    /** A rule that is being parsed, and the element that it has made. One serves all the calls at its depth. */
    private static final class Rule {
        private final Rule caller;
        private final int depth;
        private Rule callee;
        private int start;
        private boolean refers;
        private EObject element;
        private Span keyword;

        Rule(Rule caller) {
            this.caller = caller;
            this.depth = caller == null ? -1 : caller.depth + 1;
        }

        Rule call(int offset, boolean reference) {
            if (callee == null) {
                callee = new Rule(this);
            }
            callee.start = offset;
            callee.refers = reference;
            callee.element = null;
            callee.keyword = null;
            return callee;
        }
    }

    /** Ends the parse. */
    private static final class Stuck extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Stuck() {
            super(null, null, false, false);
        }
    }

    private final SourceText source;
    private final ParserInput tokens;
    private final Map<EObject, Span> spans;
    private final Map<EObject, Span> keywords;
    private final Map<EObject, Span> names = new IdentityHashMap<>();
    private final Map<EObject, List<Span>> references = new IdentityHashMap<>();
    private Rule rule = new Rule(null);

    private ModelParser(SourceText source, ParserInput tokens) {
        super(tokens, GrammarRules.ACCESS);
        this.source = source;
        this.tokens = tokens;
        // Growing these maps step by step would take a twentieth of a large check.
        int statements = source.content().length() / USUAL_STATEMENT_LENGTH;
        spans = new IdentityHashMap<>(2 * statements);
        keywords = new IdentityHashMap<>(statements);
    }

    /** Parses a text that has the offsets of a source; nothing if it has a syntax error. */
    static Optional<Model> parse(SourceText source, String text) {
        try {
            ModelParser parser = new ModelParser(source, new ParserInput(text));
            SourceFile root = (SourceFile) parser.entryRuleSourceFile();
            return Optional.of(new Model(root, parser.spans, parser.keywords, parser.names, parser.references));
        } catch (RecognitionException | Stuck mistake) {
            return Optional.empty();
        }
    }

    @Override
    protected void newCompositeNode(EObject grammarElement) {
        CommonToken first = tokens.LT(1);
        rule = rule.call(first.getStartIndex(), grammarElement instanceof CrossReference);
        if (rule.depth > MOST_OPEN_RULES || first.getType() == RULE_NO_CHARACTER) {
            throw new Stuck();
        }
    }

    @Override
    protected void afterParserOrEnumRuleCall() {
        if (rule.element != null) {
            spans.put(rule.element, consumedFrom(rule.start));
        }
        if (rule.keyword != null) {
            keywords.put(rule.element, rule.keyword);
        } else if (rule.refers) {
            references
                    .computeIfAbsent(rule.caller.element, element -> new ArrayList<>())
                    .add(consumedFrom(rule.start));
        }
        rule = rule.caller;
    }

    @Override
    protected void newLeafNode(org.antlr.runtime.Token token, EObject grammarElement) {
        // Other tokens need no record: the formatter and the editor cut the text anew.
        if (GrammarRules.isLeading(grammarElement)) {
            rule.keyword = consumedFrom(((CommonToken) token).getStartIndex());
        }
    }

    @Override
    protected EObject createModelElement(AbstractRule made) {
        return create(made.getType().getClassifier(), rule);
    }

    @Override
    protected EObject createModelElementForParent(AbstractRule made) {
        return create(made.getType().getClassifier(), rule.caller);
    }

    @Override
    protected EObject forceCreateModelElement(Action action, EObject previous) {
        return create(action.getType().getClassifier(), rule);
    }

    @Override
    protected EObject forceCreateModelElementAndAdd(Action action, EObject previous) {
        EObject element = forceCreateModelElement(action, previous);
        add(element, action.getFeature(), previous, null, null);
        return element;
    }

    @Override
    protected void set(EObject element, String feature, Object value, String lexerRule, INode node) {
        Object content = value;
        int start = rule.start;
        if (value instanceof AntlrDatatypeRuleToken words) {
            content = words.getText();
        } else if (value instanceof CommonToken token) {
            content = token.getText();
            start = token.getStartIndex();
        }
        element.eSet(element.eClass().getEStructuralFeature(feature), content);
        if ("keyword".equals(feature)) {
            keywords.put(element, consumedFrom(start));
        } else if ("name".equals(feature)) {
            names.put(element, consumedFrom(start));
        }
    }

    @Override
    @SuppressWarnings("unchecked") // The grammar adds only to lists of elements.
    protected void add(EObject element, String feature, Object value, String lexerRule, INode node) {
        InternalEList<Object> list =
                (InternalEList<Object>) element.eGet(element.eClass().getEStructuralFeature(feature));
        if (list.size() == Limits.STATEMENT_VALUES && element instanceof Statement) {
            throw new TooManyValues(LanguageCodes.TOO_LARGE.at(
                    consumedFrom(rule.start),
                    "this statement has more than " + Wording.grouped(Limits.STATEMENT_VALUES) + " values"));
        }
        // Nobody asks for a container here.
        list.basicAdd(value, null);
    }

    @Override
    public void recover(IntStream stream, RecognitionException mistake) {
        throw new Stuck();
    }

    @Override
    protected Object recoverFromMismatchedToken(IntStream stream, int expected, BitSet follow) {
        throw new Stuck();
    }

    private static EObject create(EClassifier type, Rule maker) {
        maker.element = EcoreUtil.create((EClass) type);
        return maker.element;
    }

    private Span consumedFrom(int start) {
        return source.span(start, tokens.index() == 0 ? start : tokens.LT(-1).getStopIndex() + 1);
    }
}
