#include "tool/project/CompilerOptions.h"
#include "llvm/ADT/ArrayRef.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

// The first that matches counts.
constexpr CompilerOption GnuOptions[] = {
    {"I", Arity::JoinedOrNext, Purpose::Search, "-I"},
    {"D", Arity::JoinedOrNext, Purpose::Define, "-D"},
    {"U", Arity::JoinedOrNext, Purpose::Define, "-U"},
    {"Wp,-I", Arity::Joined, Purpose::HiddenSearch},
    {"Wp,-i", Arity::Joined, Purpose::HiddenSearch},
    {"Wp,-D", Arity::Joined, Purpose::HiddenSearch},
    {"Wp,-U", Arity::Joined, Purpose::Other},
    {"W", Arity::Joined, Purpose::Drop},
    {"isystem-after", Arity::JoinedOrNext, Purpose::Search, "-idirafter"},
    {"isystem", Arity::JoinedOrNext, Purpose::Search, "-isystem"},
    {"cxx-isystem", Arity::JoinedOrNext, Purpose::Search, "-isystem"},
    {"iquote", Arity::JoinedOrNext, Purpose::Search, "-iquote"},
    {"idirafter", Arity::JoinedOrNext, Purpose::Search, "-idirafter"},
    {"-include-directory=", Arity::Joined, Purpose::Search, "-I"},
    {"-include-directory", Arity::Next, Purpose::Search, "-I"},
    {"-define-macro=", Arity::Joined, Purpose::Define, "-D"},
    {"-define-macro", Arity::Next, Purpose::Define, "-D"},
    {"include-pch", Arity::Next, Purpose::Pch},
    {"pch-through-header=", Arity::Joined, Purpose::ThroughHeader},
    {"include", Arity::JoinedOrNext, Purpose::Force, "-include"},
    {"-include=", Arity::Joined, Purpose::Force, "-include"},
    {"-include", Arity::Next, Purpose::Force, "-include"},
    {"imacros", Arity::JoinedOrNext, Purpose::Force, "-imacros"},
    {"x", Arity::JoinedOrNext, Purpose::Language},
    {"-target=", Arity::Joined, Purpose::Toolchain},
    {"target", Arity::Next, Purpose::Toolchain},
    {"-sysroot", Arity::JoinedOrNext, Purpose::Toolchain},
    {"isysroot", Arity::JoinedOrNext, Purpose::Toolchain},
    {"stdlib", Arity::JoinedOrNext, Purpose::Toolchain},
    {"nostd", Arity::Joined, Purpose::Toolchain},
    {"-gcc-", Arity::Joined, Purpose::Toolchain},
    {"m32", Arity::None, Purpose::Toolchain},
    {"m64", Arity::None, Purpose::Toolchain},
    {"ivfsoverlay", Arity::JoinedOrNext, Purpose::HiddenSearch},
    {"iwith", Arity::Joined, Purpose::HiddenSearch},
    {"-config", Arity::Joined, Purpose::HiddenSearch},
    {"fmodule-file", Arity::Joined, Purpose::HiddenSearch},
    {"-driver-mode=", Arity::Joined, Purpose::Drop},
    {"resource-dir", Arity::JoinedOrNext, Purpose::Drop},
    {"o", Arity::JoinedOrNext, Purpose::Output},
    {"c", Arity::None, Purpose::Drop},
    {"S", Arity::None, Purpose::Drop},
    {"E", Arity::None, Purpose::Drop},
    {"v", Arity::None, Purpose::Drop},
    {"MF", Arity::JoinedOrNext, Purpose::Drop},
    {"MT", Arity::JoinedOrNext, Purpose::Drop},
    {"MQ", Arity::JoinedOrNext, Purpose::Drop},
    {"MJ", Arity::JoinedOrNext, Purpose::Drop},
    {"M", Arity::Joined, Purpose::Drop},
    {"Xarch_", Arity::Joined, Purpose::Unsupported},
    {"mfpmath=", Arity::Joined, Purpose::Unsupported},
    {"mtune=", Arity::Joined, Purpose::Drop},
    {"Xlinker", Arity::Next, Purpose::Drop},
    {"Xassembler", Arity::Next, Purpose::Drop},
    {"mllvm", Arity::Next, Purpose::Drop},
    {"load", Arity::Next, Purpose::Drop},
    {"add-plugin", Arity::Next, Purpose::Drop},
    {"plugin", Arity::Next, Purpose::Drop},
    {"plugin-arg-", Arity::Joined, Purpose::Drop},
    {"-serialize-diagnostics", Arity::Next, Purpose::Drop},
    {"serialize-diagnostics", Arity::Next, Purpose::Drop},
    {"gen-cdb-fragment-path", Arity::Next, Purpose::Drop},
    {"save-", Arity::Joined, Purpose::Drop},
    {"-save-", Arity::Joined, Purpose::Drop},
    {"emit-pch", Arity::None, Purpose::MakePch},
    {"emit-", Arity::Joined, Purpose::Drop},
    {"verify", Arity::Joined, Purpose::Drop},
    {"fplugin", Arity::Joined, Purpose::Drop},
    {"fpass-plugin", Arity::Joined, Purpose::Drop},
    {"fprofile-", Arity::Joined, Purpose::Drop},
    {"fsanitize-", Arity::Joined, Purpose::Drop},
    {"ftime-", Arity::Joined, Purpose::Drop},
    {"frandom-seed", Arity::Joined, Purpose::Drop},
    {"fdiagnostics-", Arity::Joined, Purpose::Drop},
    {"fpch-", Arity::Joined, Purpose::Drop},
    {"fno-validate-pch", Arity::None, Purpose::Drop},
    {"fmodules-ts", Arity::None, Purpose::Drop},
    {"fmodule-mapper", Arity::Joined, Purpose::Drop},
    {"fdeps-", Arity::Joined, Purpose::Drop},
};

constexpr CompilerOption ClOptions[] = {
    {"I", Arity::JoinedOrNext, Purpose::Search, "-I"},
    {"D", Arity::JoinedOrNext, Purpose::Define, "-D"},
    {"U", Arity::JoinedOrNext, Purpose::Define, "-U"},
    {"imsvc", Arity::JoinedOrNext, Purpose::Search, "-isystem"},
    {"external:I", Arity::JoinedOrNext, Purpose::Search, "-isystem"},
    {"external:env:", Arity::Joined, Purpose::Toolchain},
    {"FI", Arity::JoinedOrNext, Purpose::Force, "-include"},
    {"Fp", Arity::Joined, Purpose::Pch},
    {"Yu", Arity::Joined, Purpose::ThroughHeader},
    {"Yc", Arity::Joined, Purpose::MakePch},
    {"Yl", Arity::Joined, Purpose::Drop},
    {"TP", Arity::None, Purpose::Language, "c++"},
    {"TC", Arity::None, Purpose::Language, "c"},
    {"Tp", Arity::JoinedOrNext, Purpose::Language, "c++"},
    {"Tc", Arity::JoinedOrNext, Purpose::Language, "c"},
    {"winsysroot", Arity::JoinedOrNext, Purpose::Toolchain},
    {"winsdkdir", Arity::JoinedOrNext, Purpose::Toolchain},
    {"winsdkversion", Arity::JoinedOrNext, Purpose::Toolchain},
    {"vctoolsdir", Arity::JoinedOrNext, Purpose::Toolchain},
    {"vctoolsversion", Arity::JoinedOrNext, Purpose::Toolchain},
    {"X", Arity::None, Purpose::Toolchain},
    {"MD", Arity::Joined, Purpose::Other},
    {"MT", Arity::Joined, Purpose::Other},
    {"openmp", Arity::Joined, Purpose::Other},
    {"Fo:", Arity::JoinedOrNext, Purpose::Drop},
    {"Fd:", Arity::JoinedOrNext, Purpose::Drop},
    {"Fo", Arity::Joined, Purpose::Drop},
    {"Fd", Arity::Joined, Purpose::Drop},
    {"Fa", Arity::Joined, Purpose::Drop},
    {"FA", Arity::Joined, Purpose::Drop},
    {"FR", Arity::Joined, Purpose::Drop},
    {"W", Arity::Joined, Purpose::Drop},
    {"wd", Arity::Joined, Purpose::Drop},
    {"we", Arity::Joined, Purpose::Drop},
    {"c", Arity::None, Purpose::Drop},
    {"E", Arity::None, Purpose::Drop},
    {"EP", Arity::None, Purpose::Drop},
    {"P", Arity::None, Purpose::Drop},
    {"showIncludes", Arity::Joined, Purpose::Drop},
    {"experimental:log", Arity::JoinedOrNext, Purpose::Drop},
    {"sourceDependencies:directives", Arity::JoinedOrNext, Purpose::Drop},
    {"sourceDependencies", Arity::JoinedOrNext, Purpose::Drop},
    {"scanDependencies", Arity::JoinedOrNext, Purpose::Drop},
    {"analyze:log", Arity::Next, Purpose::Drop},
    {"analyze:plugin", Arity::Next, Purpose::Drop},
    {"analyze:ruleset", Arity::Next, Purpose::Drop},
    {"analyze", Arity::Joined, Purpose::Drop},
    {"execution-charset:", Arity::Joined, Purpose::Drop},
};

const CompilerOption *findOption(ArrayRef<CompilerOption> Table,
                                 StringRef Name) {
  for (const CompilerOption &Option : Table) {
    if (Name.empty() || Option.Name.front() != Name.front())
      continue;
    const bool IsExact =
        Option.Takes == Arity::None || Option.Takes == Arity::Next;
    if (IsExact ? Name == Option.Name : Name.starts_with(Option.Name))
      return &Option;
  }
  return nullptr;
}

} // namespace

const CompilerOption *findGnuOption(StringRef Word) {
  return findOption(GnuOptions, Word);
}

const CompilerOption *findClOption(StringRef Word) {
  return findOption(ClOptions, Word);
}

} // namespace bindcheck::tool
