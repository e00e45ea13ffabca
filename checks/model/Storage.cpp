// The stored form is a list of the facts' fields in the order in which the
// `fields` functions name them. Numbers are LEB128. What a pointer points to is
// stored where it is first met, and by its number after that.

#include "model/Storage.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace bindcheck {
namespace {

template <typename A> void fields(A &Io, CppType &T) {
  Io(T.TypeKind, T.IsConst, T.IsVolatile, T.IsSigned, T.IsStruct,
     T.HasKnownBases, T.IsPassedByAddress, T.Size, T.Id, T.Name, T.Alias,
     T.Pointee, T.Arguments, T.Bases);
}
template <typename A> void fields(A &Io, NamedType &T) {
  Io(T.Type, T.IsTemplate, T.IsReflected);
}
template <typename A> void fields(A &Io, LiteralPiece &T) {
  Io(T.Begin, T.At, T.IsVerbatim, T.IsArgument);
}
template <typename A> void fields(A &Io, SourceFile &T) {
  Io(T.Path, T.Spelling, T.IsSystem);
}
template <typename A> void fields(A &Io, Argument &T) {
  Io(T.Text, T.At, T.EditableLength);
}
template <typename A> void fields(A &Io, ScriptArgument &T) {
  Io(static_cast<Argument &>(T));
  Io.parse(T.Parsed, T.Text, script::Form::ParameterType);
}
template <typename A> void fields(A &Io, Parameter &T) {
  Io(T.Type, T.TypeArgument, T.Name);
}
template <typename A> void fields(A &Io, Delegate &T) {
  Io(T.DelegateKind, T.IsMulticast, T.Name, T.At, T.Begin, T.End, T.Result,
     T.Parameters);
}
template <typename A> void fields(A &Io, Invocation &T) {
  Io(T.Macro, T.Name, T.Parameters, T.IsMulticast, T.HasOtherKind, T.HasErrors,
     T.Begin, T.End);
}
template <typename A> void fields(A &Io, Wrapper &T) {
  Io(static_cast<Invocation &>(T), T.Id, T.Type, T.IsExpandedHere, T.Native,
     T.Twin, T.TwinIsLater, T.TwinReflection, T.NearMiss);
}
template <typename A> void fields(A &Io, WrapperBind &T) {
  Io(static_cast<Invocation &>(T), T.ScriptTypes, T.Names, T.TypeName,
     T.WrapperId, T.WrapperSearch, T.Target, T.WrapperAt, T.Placement,
     T.IncludedAt);
}
template <typename A> void fields(A &Io, BindRun &T) {
  Io(T.Order, T.IsCertain, T.At, T.Macro, T.InlineName, T.IncludedAt);
}
template <typename A> void fields(A &Io, Branch &T) {
  Io(T.Parent, T.IsProbing);
}
template <typename A> void fields(A &Io, Moment &T) {
  Io(T.Run, T.Sequence, T.Condition);
}
template <typename A> void fields(A &Io, BoundClass &T) {
  Io(T.Name, T.Type, T.IsExisting, T.Namespace);
}
template <typename A> void fields(A &Io, Registration &T) {
  Io(T.RegisteredAs, T.Class, T.When, T.LocalName);
}
template <typename A> void fields(A &Io, CppParameter &T) {
  Io(T.Type, T.At, T.Name);
}
template <typename A> void fields(A &Io, CppEntity &T) {
  Io(T.Type, T.Parameters, T.Class, T.Name, T.At);
}
template <typename A> void fields(A &Io, FunctionCast &T) { Io(T.Real, T.At); }
template <typename A> void fields(A &Io, Bind &T) {
  Io(T.BindKind, T.TakesMetadata, T.HasKnownNamespace, T.Text, T.Names, T.Class,
     T.Namespace, T.Target, T.Cast, T.When, T.At);
  if (T.Text)
    Io.parse(T.Parsed, T.Text.Value, T.form());
}
template <typename A> void fields(A &Io, Callback::Capture &T) {
  Io(T.Name, T.At, T.OwnsDelegate, T.IsNameable);
}
template <typename A> void fields(A &Io, Callback &T) {
  Io(T.Function, T.LambdaAt, T.Captures, T.DelegateIsLocal);
}
template <typename A> void fields(A &Io, CompilerError &T) {
  Io(T.Message, T.Sites);
}
template <typename A> void fields(A &Io, Facts &T) {
  Io(T.Wrappers, T.WrapperBinds, T.Binds, T.Registrations, T.Callbacks,
     T.Errors, T.Unreadable, T.PastLimit);
}

template <typename T>
constexpr bool IsNumber = std::is_integral_v<T> || std::is_enum_v<T>;

class Writer {
public:
  Writer(const Facts &Known, raw_ostream &OS) : Known(Known), OS(OS) {}

  template <typename... Ts> void operator()(const Ts &...Values) {
    (write(Values), ...);
  }
  template <typename T> void parse(const T &, StringRef, script::Form) {}

private:
  template <typename T> void write(const T &Value) {
    if constexpr (IsNumber<T>)
      encodeULEB128(static_cast<uint64_t>(Value), OS);
    else
      fields(*this, const_cast<T &>(Value));
  }
  void write(StringRef Text) {
    write(Text.size());
    OS << Text;
  }
  void write(const std::string &Text) { write(StringRef(Text)); }
  void write(std::optional<int64_t> Value) {
    (*this)(Value.has_value(), Value.value_or(0));
  }
  void write(Position At) { (*this)(At.File, At.Offset); }
  void write(Location At) { write(Known.position(At)); }
  void write(const Literal &Text) {
    write(static_cast<bool>(Text));
    if (Text)
      (*this)(Text.Value, ArrayRef<LiteralPiece>(Known.Source->pieces(Text)));
  }
  void write(const NameScope &Names) {
    write(Names.size());
    for (const auto &Entry : Names)
      (*this)(Entry.getKey(), Entry.getValue());
  }
  template <typename T> void write(ArrayRef<T> Items) {
    write(Items.size());
    for (const T &Item : Items)
      write(Item);
  }
  template <typename T> void write(const std::vector<T> &Items) {
    write(ArrayRef(Items));
  }
  /// Other facts point to these items.
  template <typename T> void write(const std::deque<T> &Items) {
    write(Items.size());
    for (const T &Item : Items) {
      Numbers.try_emplace(&Item, Numbers.size() + 1);
      write(Item);
    }
  }
  template <typename T> void write(const T *Pointer) {
    if (!Pointer)
      return write(0U);
    auto [Entry, IsNew] = Numbers.try_emplace(Pointer, Numbers.size() + 1);
    write(Entry->second);
    if (IsNew)
      write(*Pointer);
  }

  const Facts &Known;
  raw_ostream &OS;
  DenseMap<const void *, size_t> Numbers;
};

} // namespace

std::string storeFacts(const Facts &Known) {
  std::string Stored;
  raw_string_ostream OS(Stored);
  Writer(Known, OS)(Known);
  return Stored;
}

class MergedFacts::Table : public SourceMap {
public:
  Position position(Location Loc) override {
    return Positions[static_cast<uint32_t>(Loc)];
  }
  LiteralPieces pieces(const Literal &Text) override {
    return LiteralPieces(Pieces[Text.Id]);
  }

  StringMap<SourceFile> Files;
  std::vector<Position> Positions{1};
  std::vector<ArrayRef<LiteralPiece>> Pieces{1};
};

class MergedFacts::Loader {
public:
  Loader(StringRef Stored, Facts &Into, Table &Source)
      : Data(Stored, /*IsLittleEndian=*/true, /*AddressSize=*/8), Into(Into),
        Source(Source) {}

  template <typename... Ts> void operator()(Ts &...Values) {
    (read(Values), ...);
  }
  void parse(script::Declaration &Parsed, StringRef Text, script::Form As) {
    Parsed = script::parse(Text, As, Into.Arena);
  }
  void parse(const script::Declaration *&Parsed, StringRef Text,
             script::Form As) {
    Parsed = Into.make(script::parse(Text, As, Into.Arena));
  }

  Error finish() {
    if (Error Failure = At.takeError())
      return Failure;
    if (IsMalformed || !Data.eof(At))
      return createStringError(inconvertibleErrorCode(),
                               "the stored facts are malformed");
    return Error::success();
  }

private:
  uint64_t number() { return IsMalformed ? 0 : Data.getULEB128(At); }
  /// A count of items, each of which takes a byte at least.
  size_t count() {
    uint64_t Count = number();
    IsMalformed |= Count > Data.size() - At.tell();
    return IsMalformed ? 0 : Count;
  }

  template <typename T> void read(T &Value) {
    if constexpr (IsNumber<T>)
      Value = static_cast<T>(number());
    else
      fields(*this, Value);
  }
  void read(StringRef &Text) {
    StringRef Bytes = Data.getBytes(At, count());
    Text = Bytes.empty() ? "" : Into.keep(Bytes);
  }
  void read(std::string &Text) { Text = Data.getBytes(At, count()).str(); }
  void read(std::optional<int64_t> &Value) {
    bool IsSet = number() != 0;
    auto Number = static_cast<int64_t>(number());
    Value = IsSet ? std::optional(Number) : std::nullopt;
  }
  void read(Position &Where) { (*this)(Where.File, Where.Offset); }
  void read(Location &Where) {
    Position Found;
    read(Found);
    Where = static_cast<Location>(Found ? Source.Positions.size() : 0);
    if (Found)
      Source.Positions.push_back(Found);
  }
  void read(Literal &Text) {
    if (!number())
      return;
    Text.Id = Source.Pieces.size();
    ArrayRef<LiteralPiece> Pieces;
    (*this)(Text.Value, Pieces);
    Source.Pieces.push_back(Pieces);
  }
  void read(NameScope &Names) {
    for (size_t Left = count(); Left; --Left)
      read(Names[Data.getBytes(At, count())]);
  }
  template <typename T> void read(ArrayRef<T> &Items) {
    std::vector<T> Read;
    read(Read);
    if (!Read.empty())
      Items = ArrayRef(Read).copy(Into.Arena);
  }
  template <typename T> void read(std::vector<T> &Items) {
    for (size_t Left = count(); Left; --Left)
      read(Items.emplace_back());
  }
  template <typename T> void read(std::deque<T> &Items) {
    for (size_t Left = count(); Left; --Left) {
      Objects.push_back(&Items.emplace_back());
      read(Items.back());
    }
  }

  template <typename T> void read(const T *&Pointer) {
    uint64_t Number = number();
    if (Number <= Objects.size()) {
      Pointer = Number ? static_cast<const T *>(Objects[Number - 1]) : nullptr;
      return;
    }
    IsMalformed |= Number != Objects.size() + 1;
    if constexpr (std::is_same_v<T, SourceFile>) {
      SourceFile File;
      read(File);
      SourceFile &Merged =
          Source.Files.try_emplace(File.Path, File).first->second;
      // It is the user's if any command takes it for that.
      Merged.IsSystem &= File.IsSystem;
      Objects.push_back(Pointer = &Merged);
    } else if constexpr (std::is_base_of_v<Invocation, T>) {
      // These are stored before anything that points to them.
      IsMalformed = true;
    } else {
      T *Made = nullptr;
      if constexpr (std::is_same_v<T, NameScope>)
        Made = &Into.Scopes.emplace_back();
      else
        Made = Into.make(T());
      Objects.push_back(Pointer = Made);
      read(*Made);
    }
  }

  DataExtractor Data;
  DataExtractor::Cursor At{0};
  Facts &Into;
  Table &Source;
  std::vector<const void *> Objects;
  bool IsMalformed = false;
};

MergedFacts::MergedFacts() : Positions(std::make_unique<Table>()) {
  Merged.Source = Positions.get();
}

MergedFacts::~MergedFacts() = default;

Error MergedFacts::add(StringRef Stored) {
  SmallVector<size_t> Sizes;
  auto Remember = [&](auto &...Lists) { Sizes = {Lists.size()...}; };
  fields(Remember, Merged);

  Loader Load(Stored, Merged, *Positions);
  Load(Merged);
  Error Failure = Load.finish();
  if (Failure) {
    const size_t *Size = Sizes.begin();
    auto Restore = [&](auto &...Lists) { (Lists.resize(*Size++), ...); };
    fields(Restore, Merged);
  }
  return Failure;
}

} // namespace bindcheck
