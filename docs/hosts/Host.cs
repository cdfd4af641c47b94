// Sets a scenario up with a bot, shows a refusal, and prints the events.
//
//   mcs Host.cs && LD_LIBRARY_PATH=/opt/embattle/lib mono Host.exe crossroads.json 7

using System;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

sealed class Scenario : SafeHandleZeroOrMinusOneIsInvalid {
  Scenario() : base(true) {}
  protected override bool ReleaseHandle() { Embattle.emb_scenario_free(handle); return true; }
}

sealed class Game : SafeHandleZeroOrMinusOneIsInvalid {
  Game() : base(true) {}
  protected override bool ReleaseHandle() { Embattle.emb_game_free(handle); return true; }
}

sealed class EmbattleException : Exception {
  public readonly int Status;
  public EmbattleException(int status, string message) : base(message) { Status = status; }
}

static class Embattle {
  public const int Ok = 0, ErrorRule = 3, None = -1, Umpire = -2, ChanceSeeded = 0;
  const string Lib = "embattle";

  [DllImport(Lib)] public static extern int emb_scenario_load(
      byte[] json, UIntPtr size, out Scenario scenario, out IntPtr error);
  [DllImport(Lib)] public static extern void emb_scenario_free(IntPtr scenario);
  [DllImport(Lib)] public static extern int emb_game_new(
      Scenario scenario, ulong seed, ulong run, int chance, out Game game, out IntPtr error);
  [DllImport(Lib)] public static extern int emb_game_autoplay(
      Game game, string bot0, string bot1, int turns, out IntPtr error);
  [DllImport(Lib)] public static extern int emb_battle_move(
      Game game, int side, int unit, int blind, double x, double y, double facing,
      out int blocked, out IntPtr error);
  [DllImport(Lib)] public static extern int emb_game_events(
      Game game, int viewer, UIntPtr skip, out IntPtr json, out IntPtr error);
  [DllImport(Lib)] public static extern void emb_game_free(IntPtr game);

  // These return IntPtr, since the marshaller would free a string that is the library's.
  [DllImport(Lib)] static extern IntPtr emb_text_data(IntPtr text);
  [DllImport(Lib)] static extern IntPtr emb_error_reason(IntPtr error);
  [DllImport(Lib)] static extern IntPtr emb_error_message(IntPtr error);
  [DllImport(Lib)] static extern void emb_text_free(IntPtr text);
  [DllImport(Lib)] static extern void emb_error_free(IntPtr error);

  public static void Check(int status, IntPtr error) {
    if (status == Ok) return;
    string message = Marshal.PtrToStringUTF8(emb_error_reason(error)) + ": " +
                     Marshal.PtrToStringUTF8(emb_error_message(error));
    emb_error_free(error);
    throw new EmbattleException(status, message);
  }

  public static string Take(IntPtr text) {
    string copy = Marshal.PtrToStringUTF8(emb_text_data(text));
    emb_text_free(text);
    return copy;
  }
}

static class Host {
  static void Play(byte[] json, ulong seed) {
    IntPtr error;
    Game game;
    Embattle.Check(Embattle.emb_scenario_load(json, (UIntPtr)json.Length, out var scenario, out error), error);
    using (scenario) {  // the game keeps what it needs
      Embattle.Check(Embattle.emb_game_new(scenario, seed, 0, Embattle.ChanceSeeded, out game, out error), error);
    }
    using (game) {
      Embattle.Check(Embattle.emb_game_autoplay(game, "planner", "planner", 2, out error), error);
      try {
        Embattle.Check(
            Embattle.emb_battle_move(game, 0, 0, Embattle.None, -5.5, 10, 0, out _, out error), error);
      } catch (EmbattleException refusal) when (refusal.Status == Embattle.ErrorRule) {
        Console.Error.WriteLine(refusal.Message);
      }
      Embattle.Check(Embattle.emb_game_events(game, Embattle.Umpire, UIntPtr.Zero, out var events, out error), error);
      Console.WriteLine(Embattle.Take(events));
    }
  }

  static int Main(string[] args) {
    Console.OutputEncoding = new UTF8Encoding(false);
    try {
      Play(File.ReadAllBytes(args[0]), ulong.Parse(args[1]));
      return 0;
    } catch (EmbattleException failure) {
      Console.Error.WriteLine(failure.Message);
      return 1;
    }
  }
}
