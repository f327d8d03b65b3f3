// What the .NET binding promises a game that is careless or unlucky. Run it under Mono, beside the Unity package's
// tavern. It plays in one domain after another, as Unity's editor does, and leaves most of them without closing.
using System;
using System.Collections.Generic;
using System.IO;
using Intermezzo;

static class Promises
{
    const string Text = "Käse♞ \"<\\>\"\n😀";

    static Challenges left;

    static Challenges Tavern() => new Challenges(new Opening
    {
        SavePath = "saves/a",
        Settings = File.ReadAllBytes("Tavern/tavern.json"),
        SkinZip = File.ReadAllBytes("Tavern/skin.bytes"),
        Keys = new OpenRequest { Arcade = true },
    });

    static void Resign(Challenges game) => game.Send(new InputRequest { Input = new GameInput { Control = Control.Resign } });

    static void Forfeit(Challenges game)
    {
        var stakes = new Dictionary<string, Dictionary<string, long>> { [Result.Loss] = new Dictionary<string, long> { ["gold"] = -7 } };
        game.Send(new StartRequest { Game = "chess", Tier = "wren", Stakes = stakes });
        Resign(game);
    }

    static void Expect(bool holds, string what)
    {
        if (!holds) throw new Exception("Expected " + what);
    }

    static void Fails(string cause, Action action)
    {
        string message = "";
        try { action(); } catch (IntermezzoException failure) { message = failure.Message; }
        Expect(message.Contains(cause), $"a failure with {cause}, and not \"{message}\"");
    }

    static void BeCareless()
    {
        using (Challenges game = Tavern())
        {
            Fails("saves", () => Tavern());
            Fails("nobody", () => game.Start("nobody"));
            game.Paid += _ =>
            {
                game.Data += Text;
                game.Update(0);
                game.Keep();
                throw new IntermezzoException("my own fault");
            };
            Fails("my own fault", () => Forfeit(game));
            game.Update(1);
        }
    }

    static void DrawAndLoseTheDisk()
    {
        using (Challenges game = Tavern())
        {
            Expect(game.Wallet["gold"] == -7 && game.Data == Text, "one payout");
            byte[] sound = null;
            game.Cued += cue => sound = game.Sound(cue);
            game.Start("lessons", "rook");
            game.Look = Look.BoardAlone;
            Expect(game.Draw(400, 400) && !game.Draw(400, 400) && game.CellBounds("h8") == null, "one picture");
            Expect(Array.Exists(game.Pixels, value => value != 0), "pixels");
            game.Point(Gesture.Down, game.CellBounds("c1").Value.X + 5, game.CellBounds("c1").Value.Y + 5);
            game.Point(Gesture.Up, game.CellBounds("c4").Value.X + 5, game.CellBounds("c4").Value.Y + 5);
            game.Update(5);
            Expect(sound[0] == 'R' && game.Pad(PadButton.Up) && game.Type('b'), "a sound");
            game.SetLanguage("de");
            Expect(game.View.Play.TierLabel == "Der Turm", "German");

            Directory.Move("saves", "away");
            File.WriteAllText("saves", "");
            Fails("saving", () => Forfeit(game));
            Fails("saving", game.Dispose);
            File.Delete("saves");
            Directory.Move("away", "saves");
            Resign(game);
        }
    }

    static void Leave()
    {
        left = Tavern();
        left.Draw(640, 480);
        Forfeit(left);
    }

    static void InADomain(CrossAppDomainDelegate play)
    {
        AppDomain domain = AppDomain.CreateDomain("scripts");
        domain.DoCallBack(play);
        AppDomain.Unload(domain);
    }

    static void Main()
    {
        InADomain(BeCareless);
        InADomain(DrawAndLoseTheDisk);
        for (int reload = 0; reload < 10; reload++) InADomain(Leave);
        using (Challenges game = Tavern()) Expect(game.Wallet["gold"] == -7 * 12, "twelve payouts");
        Console.WriteLine("The Unity package's source keeps its promises under Mono, through twelve domains.");
    }
}
