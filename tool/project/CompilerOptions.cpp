#include "tool/project/CompilerOptions.h"
#include "read/clang/Compat.h"
#include BINDCHECK_DRIVER_OPTIONS_HEADER
#include "clang/Driver/Types.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm;

namespace bindcheck::tool {
namespace {

using namespace options;

/// An option or a group of them. Aliases, as /I is of -I, need no row.
struct Row {
  options::ID Id;
  Purpose Use;
  StringLiteral Meaning = "";
};

constexpr Row Rows[] = {
    {OPT_I, Purpose::Search, "-I"},
    {OPT_isystem, Purpose::Search, "-isystem"},
    {OPT_cxx_isystem, Purpose::Search, "-isystem"},
    {OPT_iquote, Purpose::Search, "-iquote"},
    {OPT_idirafter, Purpose::Search, "-idirafter"},
    {OPT_isystem_after, Purpose::Search, "-idirafter"},
    {OPT__SLASH_imsvc, Purpose::Search, "/imsvc"},
    {OPT_D, Purpose::Define, "-D"},
    {OPT_U, Purpose::Define, "-U"},
    {OPT_include, Purpose::Force, "-include"},
    {OPT_imacros, Purpose::Force, "-imacros"},
    {OPT_include_pch, Purpose::Pch},
    {OPT__SLASH_Fp, Purpose::PchName},
    {OPT_pch_through_header_EQ, Purpose::ThroughHeader},
    {OPT__SLASH_Yu, Purpose::ThroughHeader},
    {OPT_emit_pch, Purpose::MakePch},
    {OPT__SLASH_Yc, Purpose::MakePch},
    {OPT_x, Purpose::Language},
    {OPT__SLASH_TP, Purpose::Language, "c++"},
    {OPT__SLASH_TC, Purpose::Language, "c"},
    {OPT__SLASH_Tp, Purpose::Source, "c++"},
    {OPT__SLASH_Tc, Purpose::Source, "c"},
    {OPT_nostdlibinc, Purpose::Toolchain},
    {OPT_o, Purpose::Output},
    {OPT__SLASH_Fo, Purpose::Output},
    {OPT__DASH_DASH, Purpose::End},
    {OPT__SLASH_link, Purpose::End},
    {OPT_W_Group, Purpose::Drop},
    {OPT_M_Group, Purpose::Drop},
    {OPT_Action_Group, Purpose::Drop},
    {OPT_v, Purpose::Drop},
    {OPT__SLASH_o, Purpose::Drop},
    {OPT__SLASH_P, Purpose::Drop},
    {OPT__SLASH_EP, Purpose::Drop},
};

/// Families of options that Clang has no group for, by how they are spelled.
constexpr std::pair<Purpose, StringLiteral> Families[] = {
    {Purpose::Toolchain, "target sysroot isysroot stdlib nostd gcc- m32 m64 "
                         "external:env: winsysroot winsdk vctools"},
    {Purpose::HiddenSearch, "Wp,-I Wp,-i Wp,-D ivfsoverlay iwith config "
                            "fmodule-file"},
    {Purpose::Other, "Wp,-U"},
    {Purpose::Unsupported, "Xarch_ mfpmath="},
    {Purpose::Drop,
     "W wd we Xlinker Xassembler mllvm mtune= driver-mode= resource-dir load "
     "add-plugin plugin fplugin fpass-plugin verify serialize-diagnostics "
     "gen-cdb- save- emit- fprofile- fsanitize- ftime- frandom-seed "
     "fdiagnostics- fpch- fno-validate-pch fmodules-ts fmodule-mapper fdeps- "
     "Fd Fa FA FR Yl showIncludes analyze execution-charset: experimental:log "
     "sourceDependencies scanDependencies"},
};

/// The options of MSVC with a value in the next word, which Clang may not know.
constexpr StringLiteral MsvcOptionsWithValue[] = {
    "experimental:log",
    "sourceDependencies",
    "sourceDependencies:directives",
    "scanDependencies",
    "analyze:log",
    "analyze:plugin",
    "analyze:ruleset",
    "Fo:",
    "Fd:"};

/// Stands in for the words that follow an option.
constexpr const char *Placeholder = "value";

CompilerOption lookUp(const std::string &Word, Dialect Style) {
  const StringRef Name = StringRef(Word).drop_front().ltrim('-');
  if (Style == Dialect::Cl && is_contained(MsvcOptionsWithValue, Name))
    return {Purpose::Drop, "", 1};

  const char *Words[] = {Word.c_str(), Placeholder, Placeholder, Placeholder};
  const opt::InputArgList List(std::begin(Words), std::end(Words));
  const opt::OptTable &Table = getDriverOptTable();
  unsigned End = 0;
  const std::unique_ptr<opt::Arg> Parsed =
      Style == Dialect::Cl ? Table.ParseOneArg(List, End, BINDCHECK_CL_OPTIONS)
      : Style == Dialect::Gnu
          ? Table.ParseOneArg(List, End, BINDCHECK_GNU_OPTIONS)
          : Table.ParseOneArg(List, End, BINDCHECK_CC1_OPTIONS);
  if (!Parsed)
    return {};
  const opt::Option &Option = Parsed->getOption();
  // Databases give clang-cl the options of GCC too.
  if (Style == Dialect::Cl && Option.matches(OPT_UNKNOWN) && Word[0] == '-')
    return lookUp(Word, Dialect::Gnu);

  CompilerOption Result;
  Result.FollowingWords = End - 1;
  if (End == 1 && Parsed->getNumValues() > 0 &&
      Name.ends_with(Parsed->getValue()))
    Result.JoinedLength = StringRef(Parsed->getValue()).size();
  for (const Row &Candidate : Rows)
    if (Option.matches(Candidate.Id)) {
      Result.Use = Candidate.Use;
      Result.Meaning = Candidate.Meaning;
      return Result;
    }
  for (const auto &[Use, Starts] : Families)
    for (StringRef Start : split(Starts, ' '))
      if (Name.starts_with(Start)) {
        Result.Use = Use;
        return Result;
      }
  return Result;
}

} // namespace

CompilerOption CompilerOptions::identify(StringRef Word, Dialect Style) {
  // A large database has a few words in each command that are never met again.
  constexpr size_t MaxWordsKept = 1 << 16;
  StringMap<CompilerOption> &Words = Known[static_cast<size_t>(Style)];
  if (Words.size() == MaxWordsKept)
    Words.clear();
  auto [Entry, IsNew] = Words.try_emplace(Word);
  if (IsNew)
    Entry->second = lookUp(Word.str(), Style);
  return Entry->second;
}

} // namespace bindcheck::tool
