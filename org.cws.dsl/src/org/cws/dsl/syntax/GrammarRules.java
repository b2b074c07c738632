package org.cws.dsl.syntax;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.cws.dsl.cws.CwsPackage;
import org.cws.dsl.cws.Statement;
import org.cws.dsl.services.CwsGrammarAccess;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.Alternatives;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Group;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.ParserRule;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.TerminalRule;
import org.eclipse.xtext.XtextPackage;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl;
import org.eclipse.xtext.service.GrammarProvider;

/** Facts about the grammar, read from the grammar itself. */
public final class GrammarRules {
    static final CwsGrammarAccess ACCESS = load();

    private static final Map<String, Token.Kind> TERMINALS = Map.ofEntries(
            Map.entry("ID", Token.Kind.NAME),
            Map.entry("INT", Token.Kind.DIGITS),
            Map.entry("SIGN", Token.Kind.SIGN),
            Map.entry("STRING", Token.Kind.STRING),
            Map.entry("HASH", Token.Kind.HASH));
    private static final Map<AbstractElement, Optional<Terminals>> SINGLE_TOKENS = new ConcurrentHashMap<>();
    private static final Map<ParserRule, AbstractElement> STATEMENTS = new ConcurrentHashMap<>();

    private static final Map<EClass, Keyword> LEADING_KEYWORDS = leadingKeywords();
    private static final Set<EObject> LEADING = Set.copyOf(LEADING_KEYWORDS.values());

    /** The tokens that an element accepts. */
    record Terminals(Set<String> words, Optional<Token.Kind> kind) {}

    private GrammarRules() {}

    /** It registers no file extension, and so disturbs no other Xtext in a workbench. */
    private static CwsGrammarAccess load() {
        return new CwsGrammarAccess(new GrammarProvider("org.cws.dsl.Cws", GrammarRules::withGrammar));
    }

    /** Left to open the file itself, EMF asks for its time stamp, which loads Java's tables of dates and MIME types. */
    private static XtextResourceSet withGrammar() {
        String path = "/org/cws/dsl/Cws.xtextbin";
        XtextResourceSet resources = new XtextResourceSet();
        resources.setClasspathURIContext(GrammarRules.class);
        // The global registry is no safe place to look while another thread adds the games' models to it.
        for (EPackage used : List.of(EcorePackage.eINSTANCE, XtextPackage.eINSTANCE, CwsPackage.eINSTANCE)) {
            resources.getPackageRegistry().put(used.getNsURI(), used);
        }
        Resource grammar = new BinaryGrammarResourceFactoryImpl().createResource(URI.createURI("classpath:" + path));
        resources.getResources().add(grammar);
        try (InputStream in = GrammarRules.class.getResourceAsStream(path)) {
            grammar.load(in, Map.of());
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
        return resources;
    }

    /** The words that the grammar spells out. */
    public static Set<String> keywords() {
        return GrammarUtil.getAllKeywords(ACCESS.getGrammar()).stream()
                .filter(keyword -> Character.isLetter(keyword.charAt(0)))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The word that begins every statement of a class, such as "city"; nothing if it has none, or a choice of them. */
    public static Optional<String> keywordOf(EClass type) {
        return Optional.ofNullable(LEADING_KEYWORDS.get(type)).map(Keyword::getValue);
    }

    /** The keyword of a statement's class, or else the one that it holds. */
    public static Optional<String> keywordOf(Statement statement) {
        EStructuralFeature held = statement.eClass().getEStructuralFeature("keyword");
        return held == null ? keywordOf(statement.eClass()) : Optional.ofNullable((String) statement.eGet(held));
    }

    static boolean isLeading(EObject element) {
        return LEADING.contains(element);
    }

    private static Map<EClass, Keyword> leadingKeywords() {
        Map<EClass, Keyword> leading = new IdentityHashMap<>();
        for (AbstractRule rule : ACCESS.getGrammar().getRules()) {
            if (rule.getType().getClassifier() instanceof EClass type
                    && type.getName().equals(rule.getName())
                    && CwsPackage.Literals.STATEMENT.isSuperTypeOf(type)) {
                firstWord(rule.getAlternatives()).ifPresent(keyword -> leading.put(type, keyword));
            }
        }
        return leading;
    }

    private static Optional<Keyword> firstWord(AbstractElement element) {
        if (element instanceof Group group) {
            return group.getElements().stream()
                    .flatMap(part -> firstWord(part).stream())
                    .findFirst();
        }
        return element instanceof Keyword keyword
                        && Character.isLetter(keyword.getValue().charAt(0))
                ? Optional.of(keyword)
                : Optional.empty();
    }

    static boolean isSettingKey(AbstractElement element) {
        return element == ACCESS.getSettingAccess().getKeywordKeyParserRuleCall_1_0();
    }

    /** Whether an element only steers the parser generator, and matches no text. */
    static boolean isInert(AbstractElement element) {
        return element instanceof RuleCall call && call.getRule() == ACCESS.getByPredicateRule();
    }

    /** The element that reads one statement of a block. */
    static AbstractElement statementOf(ParserRule block) {
        return STATEMENTS.computeIfAbsent(
                block, rule -> GrammarUtil.containedAssignments(rule).get(0).getTerminal());
    }

    /** What an element accepts, if that is always a single token. A name's many keywords thus cost one look-up. */
    static Optional<Terminals> terminalsOf(AbstractElement element) {
        return SINGLE_TOKENS.computeIfAbsent(element, key -> {
            Set<String> words = new LinkedHashSet<>();
            Set<Token.Kind> kinds = EnumSet.noneOf(Token.Kind.class);
            boolean single = collect(element, words, kinds) && kinds.size() <= 1;
            return single
                    ? Optional.of(new Terminals(
                            Collections.unmodifiableSet(words), kinds.stream().findFirst()))
                    : Optional.empty();
        });
    }

    private static boolean collect(AbstractElement element, Set<String> words, Set<Token.Kind> kinds) {
        if (element instanceof Keyword keyword) {
            words.add(keyword.getValue());
            return true;
        } else if (element instanceof RuleCall call && call.getRule() instanceof TerminalRule terminal) {
            kinds.add(TERMINALS.get(terminal.getName()));
            return true;
        }
        if (element instanceof CrossReference reference) {
            return collect(reference.getTerminal(), words, kinds);
        }
        List<AbstractElement> inner = element instanceof RuleCall call
                ? List.of(call.getRule().getAlternatives())
                : element instanceof Alternatives alternatives ? alternatives.getElements() : List.of();
        return !inner.isEmpty()
                && inner.stream().allMatch(part -> part.getCardinality() == null && collect(part, words, kinds));
    }
}
