"""The ways in which a source can come to hold a fault.

A route has a header, which a precompiled header or a leading include may hold,
the source's own code, and other files. In all three, `@` stands for the
route's number, so that each use has names of its own. Its finding names `P@x`.
"""

from collections import namedtuple

Route = namedtuple("Route", "header code others", defaults=[{}])

# Only what the checks look at, since thousands of parses read it.
ENGINE = {
    "Core.h": """#pragma once
#define JOIN(A, B) JOIN_NOW(A, B)
#define JOIN_NOW(A, B) A##B
#define QUOTE(A) QUOTE_NOW(A)
#define QUOTE_NOW(A) #A
#define TEXT(A) A
template <typename> struct TDelegate {};
template <typename> struct TDynamicDelegate {};
template <typename> struct TFunction {
  template <typename F> TFunction(F) {}
};
""",
    "Binder.h": """#pragma once
#include "Core.h"
struct FAngelscriptBinds {
  struct FBind { FBind(int Order, const TFunction<void()> &Function); };
  template <typename T> static FAngelscriptBinds ValueClass(const char *Name);
  static FAngelscriptBinds ExistingClass(const char *Name);
  template <typename F> void Method(const char *Declaration, F Callable) {}
  template <typename F>
  static void BindGlobalFunction(const char *Declaration, F Callable) {}
};
using FBinder = FAngelscriptBinds;
""",
    "Wrappers.h": """#pragma once
#include "Core.h"
#define DELEGATE_WRAPPER_OneParam(Name, Type, Label) struct Name##Wrapper {};
""",
}

BINDER = '#include "Binder.h"\n'
ARGUMENTS = '"void F@(float32 P@x)", [](double) {}'
CALL = f"FAngelscriptBinds::BindGlobalFunction({ARGUMENTS});"
# A header with this does not name the binder.
ALIAS_CALL = f"FBinder::BindGlobalFunction({ARGUMENTS});"
# This binds nothing unless it is instantiated.
DEPENDENT_CALL = CALL.replace("(double)", "(T)")
DELEGATES = """typedef TDelegate<void(float)> FOn@;
struct FOn@_Dynamic : TDynamicDelegate<void(float)> {};
"""
WRAPPER = ('#include "Wrappers.h"\n' + DELEGATES +
           "DELEGATE_WRAPPER_OneParam(FOn@, double, P@x)\n")
# This is a fault only if it is known to run before the registration.
USE = ('FAngelscriptBinds::ExistingClass("FP@x")'
       '.Method("void M()", &FP@x::m);')
TYPE = "struct FP@x { void m(); };\n"
REGISTRATION = ("const FBinder::FBind Type@(1, [] { "
                'FBinder::ValueClass<FP@x>("FP@x"); });\n')


def run(code):
    return f"const FBinder::FBind Bind@(0, [] {{ {code} }});\n"


BINDS = BINDER + run(CALL)


def included(text, header="", **others):
    """A route whose fault is in Binds@.h, which `text` has to reach."""
    return Route(header, text, {"Binds@.h": BINDS, **{
        name + "@.h": content for name, content in others.items()}})


def early(header, helpers, call):
    """A route on which `call` leads through `header` to USE in `helpers`."""
    return Route(header, BINDER + TYPE + helpers + "\n" + run(call) +
                 REGISTRATION)


def instantiated(header, helpers, call):
    """A route on which `call` instantiates `helpers` through `header`."""
    return Route(header, BINDER + helpers + "\n" + run(call))


ROUTES = {
    "direct": Route("", BINDS),
    "bind-in-header": Route(BINDS, ""),
    "inline-bind-in-header": Route(BINDS.replace("const", "inline const"), ""),
    "wrapper": Route("", WRAPPER),
    "wrapper-in-header": Route(WRAPPER, ""),
    "delegates-in-header": Route(DELEGATES, WRAPPER.replace(DELEGATES, "")),
    "pasted-wrapper": Route("", WRAPPER.replace(
        "DELEGATE_WRAPPER_OneParam", "JOIN(DELEGATE, _WRAPPER_OneParam)")),

    "second-inclusion": Route(
        '#include "Twice@.h"\n', '#define IMPL@\n#include "Twice@.h"\n',
        {"Twice@.h": f"#ifdef IMPL@\n{BINDS}#endif\n"}),
    "cycle": included('#include "Ping@.h"\n',
                      Ping='#pragma once\n#include "Pong@.h"\n',
                      Pong='#include "Ping@.h"\n#include "Binds@.h"\n'),
    "angle-brackets": included("#include <Binds@.h>\n"),
    "dots": included('#include "../include/Binds@.h"\n'),
    "spliced": included('# /* */ inc\\\nlude "Binds@.h"\n'),
    "computed": included("#include NAME@\n", '#define NAME@ "Binds@.h"\n'),
    "computed-by-pasting": included(
        "#include HEADER@(nds@.h)\n",
        "#define START@ Bi\n#define HEADER@(End) QUOTE(JOIN(START@, End))\n"),
    "computed-twice": included(
        '#include "Pick@.h"\n#undef NAME@\n#define NAME@ <Binds@.h>\n'
        '#include "Pick@.h"\n', '#define NAME@ "Core.h"\n',
        Pick="#include NAME@\n"),
    "computed-from-builtin": Route(
        "", "#ifdef __CHAR_BIT__\n"
        "#include QUOTE(JOIN(Bits@_, __CHAR_BIT__).h)\n#endif\n",
        {"Bits@_8.h": BINDS}),

    "macro": Route(
        "#define GLOBAL@(...) FBinder::BindGlobalFunction(__VA_ARGS__)\n",
        BINDER + run(f"GLOBAL@({ARGUMENTS});")),
    "macro-for-name": Route(
        "#define VERB@ BindGlobalFunction\n",
        BINDER + run(f"FAngelscriptBinds::VERB@({ARGUMENTS});")),
    "name-as-argument": Route(
        "#define CALL@(Verb, ...) FAngelscriptBinds::Verb(__VA_ARGS__)\n",
        BINDER + run('CALL@(BindGlobalFunction, TEXT("void F@(float32 P@x)"), '
                     "[](double) {});")),
    "name-pasted-in-macro": Route(
        "#define GLOBAL@(Kind) FAngelscriptBinds::BindGlobal##Kind\n",
        BINDER + run(f"GLOBAL@(Function)({ARGUMENTS});")),
    "name-pasted-in-code": Route("", BINDER + run(
        f"FAngelscriptBinds::JOIN(BindGlobal, Function)({ARGUMENTS});")),

    "helper": Route(BINDER + f"inline void add@() {{ {CALL} }}\n",
                    run("add@();")),
    "plain-helper": Route(BINDER + f"inline void add@() {{ {ALIAS_CALL} }}\n",
                          run("add@();")),
    "plain-text": Route(
        'inline const char *text@() { return "void F@(float32 P@x)"; }\n',
        BINDER + run("FBinder::BindGlobalFunction(text@(), [](double) {});")),
    "template": Route(
        BINDER + f"template <typename T> void add@() {{ {DEPENDENT_CALL} }}\n",
        run("add@<double>();")),
    "plain-templates": Route(
        BINDER + "template <typename T> void add@() { " +
        ALIAS_CALL.replace("(double)", "(T)") + " }\n"
        "template <typename T> void outer@() { add@<T>(); }\n",
        run("outer@<double>();")),
    "template-handed-binder": Route(
        "template <typename B> void add@(B Type) { "
        'Type.Method("void M(float32 P@x)", [](FS@ *, double) {}); }\n'
        .replace("template", "struct FS@ {};\ntemplate", 1),
        BINDER + run('add@(FBinder::ValueClass<FS@>("FS@"));')),
    "generic-lambda": Route(
        "template <typename F> void call@(F Function) { Function(1.0); }\n",
        BINDER + run("call@([](auto V) { using T = decltype(V); " +
                     DEPENDENT_CALL + " });")),
    "member-template": instantiated(
        "template <typename C> void call@() { C::template add@<double>(); }\n",
        "struct FS@ { template <typename T> static void add@() { " +
        DEPENDENT_CALL + " } };", "call@<FS@>();"),
    "inherited-template": instantiated(
        "template <typename C> void call@() { C::template add@<double>(); }\n",
        "struct FBase@ { template <typename T> static void add@() { " +
        DEPENDENT_CALL + " } };\nstruct FS@ : FBase@ {};", "call@<FS@>();"),
    "nested-template": instantiated(
        "template <typename C> void call@() { "
        "C::FInner::template add@<double>(); }\n",
        "struct FS@ { struct FInner { template <typename T> static void "
        "add@() { " + DEPENDENT_CALL + " } }; };", "call@<FS@>();"),
    "template-found-by-argument": instantiated(
        "template <typename C> void call@(C Tag) { add@(Tag, 1.0); }\n",
        "struct FS@ {};\ntemplate <typename T> void add@(FS@, T) { " +
        DEPENDENT_CALL + " }", "call@(FS@());"),
    "trait": instantiated(
        "template <typename> struct TTrait@;\n"
        "template <typename C> void call@() { TTrait@<C *>::add(); }\n",
        "template <typename T> struct TTrait@<T *> { static void add() { " +
        DEPENDENT_CALL + " } };", "call@<double>();"),
    "constructor-template": instantiated(
        "template <typename C> void make@() { C Made; }\n",
        "template <typename T> struct TS@ { TS@() { " + DEPENDENT_CALL +
        " } };", "make@<TS@<double>>();"),
    "base-constructor-template": instantiated(
        "template <typename C> void make@() { C Made; }\n",
        "template <typename T> struct TS@ { TS@() { " + DEPENDENT_CALL +
        " } };\nstruct FS@ : TS@<double> {};", "make@<FS@>();"),
    "template-behind-template": instantiated(
        "template <typename C> void call@() { "
        "C::template step@<double>(); }\n",
        "template <typename T> void add@() { " + DEPENDENT_CALL + " }\n"
        "struct FS@ { template <typename T> static void step@() { "
        "add@<T>(); } };", "call@<FS@>();"),
    "template-behind-function": Route(
        "template <typename T> void add@();\n"
        "inline void call@() { add@<double>(); }\n",
        BINDER + "template <typename T> void add@() { " + DEPENDENT_CALL +
        " }\n" + run("call@();")),
    "field-constructor-template": instantiated(
        "template <typename C> void make@() { C Made; }\n",
        "template <typename T> struct TS@ { TS@() { " + DEPENDENT_CALL +
        " } };\nstruct FS@ { TS@<double> Field; };", "make@<FS@>();"),
    "aliased-template": instantiated(
        "template <typename C> void call@() { C::FOther::add@(); }\n",
        "template <typename T> struct TS@ { static void add@() { " +
        DEPENDENT_CALL + " } };\nstruct FS@ { using FOther = TS@<double>; };",
        "call@<FS@>();"),
    "operator-template": instantiated(
        "template <typename C> void call@(C Tag) { Tag << 1.0; }\n",
        "struct FS@ {};\ntemplate <typename T> void operator<<(FS@, T) { " +
        DEPENDENT_CALL + " }", "call@(FS@());"),
    "template-template": instantiated(
        "template <template <typename> class C> void call@() { "
        "C<double>::add@(); }\n",
        "template <typename T> struct TS@ { static void add@() { " +
        DEPENDENT_CALL + " } };", "call@<TS@>();"),
    "template-named-in-function": Route(
        BINDER + f"template <typename T> void add@() {{ {DEPENDENT_CALL} }}\n"
        '#include "Call@.h"\n', run("call@();"),
        {"Call@.h": "inline void call@() { add@<double>(); }\n"}),
    "local-bind": Route(
        BINDER + f"inline void start@() {{ static {run(CALL)} }}\n", ""),
    "text-from-method": Route(
        'template <typename> struct TS@ { static const char *text() { '
        'return "void F@(float32 P@x)"; } };\n',
        BINDER + run("FBinder::BindGlobalFunction(TS@<int>::text(), "
                     "[](double) {});")),

    "forwarded": early("void add@();\ninline void call@() { add@(); }\n",
                       f"void add@() {{ {USE} }}", "call@();"),
    "forwarded-twice": early(
        "void step@();\ninline void call@() { step@(); }\n",
        f"void add@() {{ {USE} }}\nvoid step@() {{ add@(); }}", "call@();"),
    "forwarded-by-template": early(
        "template <typename C> void call@() { C::add@(); }\n",
        f"struct FS@ {{ static void add@() {{ {USE} }} }};", "call@<FS@>();"),
    "forwarded-to-base": early(
        "template <typename C> void call@() { C::add@(); }\n",
        f"struct FBase@ {{ static void add@() {{ {USE} }} }};\n"
        "struct FS@ : FBase@ {};", "call@<FS@>();"),
    "forwarded-by-argument": early(
        "template <typename C> void call@(C Tag) { add@(Tag); }\n",
        f"struct FS@ {{}};\nvoid add@(FS@) {{ {USE} }}", "call@(FS@());"),
    "forwarded-lambda": early(
        "template <typename F> void call@(F Function) { Function(); }\n",
        "", f"call@([] {{ {USE} }});"),
}
