// Extends the general archive with what facts hold beyond plain values:
// locations, literals and pointers. An object that is pointed to is stored
// where it is first met, and as its number after that.

#include "support/FactStorage.h"
#include "base/Archive.h"
#include "base/Assert.h"
#include "engine/Types.h"
#include "llvm/ADT/DenseMap.h"

using namespace llvm;

namespace bindcheck {

namespace {

class FactWriter : public ArchiveWriter<FactWriter> {
public:
  explicit FactWriter(const Facts &Model) : Model(Model) {}

  using ArchiveWriter::write;
  void write(Location At) {
    (*this)(Model.position(At), Model.Source->noLintInMacros(At));
  }
  void write(const Literal &Text) {
    write(static_cast<bool>(Text));
    if (Text)
      (*this)(Text.Value, ArrayRef<LiteralPiece>(Model.Source->pieces(Text)));
  }
  void write(const NameScope &Names) {
    write(Names.size());
    for (const auto &Entry : Names)
      (*this)(Entry.getKey(), Entry.getValue());
  }
  /// The items of a deque get numbers, since other facts point to them.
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

private:
  const Facts &Model;
  DenseMap<const void *, size_t> Numbers;
};

} // namespace

std::string storeFacts(const Facts &Model) {
  FactWriter Writer(Model);
  Writer(Model);
  return std::move(Writer.Bytes);
}

class MergedFacts::Table : public SourceMap {
public:
  Position position(Location Loc) override {
    BINDCHECK_ASSERT(static_cast<uint32_t>(Loc) < Positions.size(),
                     "the location belongs to other facts");
    return Positions[static_cast<uint32_t>(Loc)];
  }
  StringRef noLintInMacros(Location Loc) override {
    return NoLintLists.lookup(static_cast<uint32_t>(Loc));
  }
  LiteralPieces pieces(const Literal &Text) override {
    return LiteralPieces(Pieces[Text.Id]);
  }

  StringMap<SourceFile> Files;
  std::vector<Position> Positions{1};
  DenseMap<uint32_t, StringRef> NoLintLists;
  std::vector<ArrayRef<LiteralPiece>> Pieces{1};
};

class MergedFacts::Loader : public ArchiveReader<Loader> {
public:
  Loader(StringRef Bytes, Facts &Model, Table &Source)
      : ArchiveReader(Bytes), Model(Model), Source(Source) {}

  using ArchiveReader::read;
  void read(StringRef &Text) {
    StringRef Bytes = readText();
    Text = Bytes.empty() ? "" : Model.keep(Bytes);
  }
  void read(Location &Loc) {
    Position At;
    StringRef NoLint;
    (*this)(At, NoLint);
    if (At && !NoLint.empty())
      Source.NoLintLists[Source.Positions.size()] = NoLint;
    Loc = static_cast<Location>(At ? Source.Positions.size() : 0);
    if (At)
      Source.Positions.push_back(At);
  }
  void read(Literal &Text) {
    if (!readNumber())
      return;
    Text.Id = Source.Pieces.size();
    ArrayRef<LiteralPiece> Pieces;
    (*this)(Text.Value, Pieces);
    Source.Pieces.push_back(Pieces);
  }
  // Parsing a declaration again is cheaper than storing its parts.
  void read(ScriptArgument &Script) {
    Script.transfer(*this);
    Script.Syntax = engine::parseDeclaration(
        Script.Text, script::Form::ParameterType, Model.Arena);
  }
  void read(Bind &Call) {
    Call.transfer(*this);
    if (Call.Text)
      Call.Syntax = Model.make(
          engine::parseDeclaration(Call.Text.Value, Call.form(), Model.Arena));
  }
  void read(NameScope &Names) {
    for (size_t Left = readCount(); Left; --Left)
      read(Names[readText()]);
  }
  template <typename T> void read(ArrayRef<T> &Items) {
    std::vector<T> List;
    read(List);
    if (!List.empty())
      Items = ArrayRef(List).copy(Model.Arena);
  }
  template <typename T> void read(std::deque<T> &Items) {
    for (size_t Left = readCount(); Left; --Left) {
      Objects.push_back(&Items.emplace_back());
      read(Items.back());
    }
  }

  template <typename T> void read(const T *&Pointer) {
    uint64_t Number = readNumber();
    if (Number <= Objects.size()) {
      Pointer = Number ? static_cast<const T *>(Objects[Number - 1]) : nullptr;
      return;
    }
    IsMalformed |= Number != Objects.size() + 1;
    if constexpr (std::is_same_v<T, SourceFile>) {
      SourceFile File;
      read(File);
      SourceFile &Entry =
          Source.Files.try_emplace(File.Path, File).first->second;
      // It is the user's if any command takes it for that.
      Entry.IsSystem &= File.IsSystem;
      Objects.push_back(Pointer = &Entry);
    } else if constexpr (std::is_base_of_v<Invocation, T>) {
      // These are stored before anything that points to them.
      IsMalformed = true;
    } else {
      T *Object = nullptr;
      if constexpr (std::is_same_v<T, NameScope>)
        Object = &Model.Scopes.emplace_back();
      else
        Object = Model.make(T());
      Objects.push_back(Pointer = Object);
      read(*Object);
    }
  }

private:
  Facts &Model;
  Table &Source;
  /// What the pointers so far point to, by their numbers.
  std::vector<const void *> Objects;
};

MergedFacts::MergedFacts() : Source(std::make_unique<Table>()) {
  Model.Source = Source.get();
}

MergedFacts::~MergedFacts() = default;

Error MergedFacts::add(StringRef Bytes) {
  SmallVector<size_t> Sizes;
  auto RememberSizes = [&](auto &...Lists) { Sizes = {Lists.size()...}; };
  Model.transfer(RememberSizes);

  Loader Load(Bytes, Model, *Source);
  Load(Model);
  if (Load.isComplete())
    return Error::success();
  const size_t *Size = Sizes.begin();
  auto RestoreSizes = [&](auto &...Lists) { (Lists.resize(*Size++), ...); };
  Model.transfer(RestoreSizes);
  return createStringError(inconvertibleErrorCode(),
                           "the stored facts are malformed");
}

} // namespace bindcheck
