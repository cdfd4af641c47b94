// Sets a scenario up with a bot, shows a refusal, and prints the events.
//
//   java -cp jna.jar -Djna.library.path=/opt/embattle/lib Host.java crossroads.json 7

import com.sun.jna.IntegerType;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.PointerByReference;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.ToIntFunction;

public class Host {
  public static class Size extends IntegerType {
    public Size() { this(0); }
    public Size(long value) { super(Native.SIZE_T_SIZE, value, true); }
  }

  public interface Embattle extends Library {
    int OK = 0, ERROR_RULE = 3, NONE = -1, UMPIRE = -2, CHANCE_SEEDED = 0;

    int emb_scenario_load(byte[] json, Size size, PointerByReference scenario, PointerByReference error);
    void emb_scenario_free(Pointer scenario);
    int emb_game_new(Pointer scenario, long seed, long run, int chance, PointerByReference game,
        PointerByReference error);
    int emb_game_autoplay(Pointer game, String bot0, String bot1, int turns, PointerByReference error);
    int emb_battle_move(Pointer game, int side, int unit, int blind, double x, double y, double facing,
        IntByReference blocked, PointerByReference error);
    int emb_game_events(Pointer game, int viewer, Size skip, PointerByReference json,
        PointerByReference error);
    void emb_game_free(Pointer game);
    String emb_text_data(Pointer text);
    void emb_text_free(Pointer text);
    String emb_error_reason(Pointer error);
    String emb_error_message(Pointer error);
    void emb_error_free(Pointer error);
  }

  static final Embattle LIB =
      Native.load("embattle", Embattle.class, Map.of(Library.OPTION_STRING_ENCODING, "UTF-8"));

  static class EmbattleException extends Exception {
    final int status;

    EmbattleException(int status, Pointer error) {
      super(LIB.emb_error_reason(error) + ": " + LIB.emb_error_message(error));
      this.status = status;
      LIB.emb_error_free(error);
    }
  }

  static void call(ToIntFunction<PointerByReference> function) throws EmbattleException {
    var error = new PointerByReference();
    int status = function.applyAsInt(error);
    if (status != Embattle.OK) throw new EmbattleException(status, error.getValue());
  }

  static class Game implements AutoCloseable {
    private final Pointer game;

    Game(byte[] json, long seed) throws EmbattleException {
      var scenario = new PointerByReference();
      var made = new PointerByReference();
      call(error -> LIB.emb_scenario_load(json, new Size(json.length), scenario, error));
      try {
        call(error -> LIB.emb_game_new(scenario.getValue(), seed, 0, Embattle.CHANCE_SEEDED, made, error));
      } finally {
        LIB.emb_scenario_free(scenario.getValue()); // the game keeps what it needs
      }
      game = made.getValue();
    }

    void autoplay(String bot, int turns) throws EmbattleException {
      call(error -> LIB.emb_game_autoplay(game, bot, bot, turns, error));
    }

    /** False if an unseen enemy was in the way. */
    boolean move(int side, int unit, double x, double y, double facing) throws EmbattleException {
      var blocked = new IntByReference();
      call(error -> LIB.emb_battle_move(game, side, unit, Embattle.NONE, x, y, facing, blocked, error));
      return blocked.getValue() == 0;
    }

    String events(int viewer) throws EmbattleException {
      var text = new PointerByReference();
      call(error -> LIB.emb_game_events(game, viewer, new Size(0), text, error));
      String json = LIB.emb_text_data(text.getValue());
      LIB.emb_text_free(text.getValue());
      return json;
    }

    @Override
    public void close() { LIB.emb_game_free(game); }
  }

  public static void main(String[] args) throws Exception {
    var out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    var err = new PrintStream(System.err, true, StandardCharsets.UTF_8);
    try (var game = new Game(Files.readAllBytes(Path.of(args[0])), Long.parseUnsignedLong(args[1]))) {
      game.autoplay("planner", 2);
      try {
        game.move(0, 0, -5.5, 10, 0);
      } catch (EmbattleException refusal) {
        if (refusal.status != Embattle.ERROR_RULE) throw refusal;
        err.println(refusal.getMessage());
      }
      out.println(game.events(Embattle.UMPIRE));
    } catch (EmbattleException failure) {
      err.println(failure.getMessage());
      System.exit(1);
    }
  }
}
