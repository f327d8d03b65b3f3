using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using static Intermezzo.Native;

namespace Intermezzo
{
    /// <summary>One player's challenges, kept in a file. Use them from one thread, and dispose of them before you quit.</summary>
    public sealed partial class Challenges : IDisposable
    {
        readonly string savePath, skinPath;
        readonly byte[] settings, skinZip;
        readonly Queue<GameEvent> events = new Queue<GameEvent>();
        Dictionary<string, object> keys;
        ulong handle;
        Payout due;
        bool unsaved, settling;

        /// <summary>Opens the save, or throws the reason why not. No event is raised before your first call.</summary>
        public Challenges(Opening opening)
        {
            savePath = Path.GetFullPath(opening.SavePath ?? throw new ArgumentException("SavePath is not set.", nameof(opening)));
            skinPath = opening.SkinPath == null ? null : Path.GetFullPath(opening.SkinPath);
            settings = opening.Settings ?? Array.Empty<byte>();
            skinZip = opening.SkinZip;
            Kept kept = Open(Json.Parse(Json.Write(opening.Keys ?? new OpenRequest())));
            Wallet = kept?.Wallet ?? new Dictionary<string, long>();
            Data = kept?.Data;
        }

        /// <summary>Frees the file if nobody disposed of this, as when Unity reloads its scripts.</summary>
        ~Challenges()
        {
            if (handle != 0) intermezzo_close(handle);
        }

        /// <summary>A payout has entered the wallet. What a handler changes in <see cref="Data"/> is kept together with it.</summary>
        public event Action<Payout> Paid;

        /// <summary>Something happened, such as a move or a discovery.</summary>
        public event Action<GameEvent> Happened;

        /// <summary>It is the moment for the <see cref="Sound"/> of a <see cref="Cue"/>.</summary>
        public event Action<string> Cued;

        /// <summary>How much there is of each currency. You may spend from it.</summary>
        public Dictionary<string, long> Wallet { get; }

        /// <summary>Your game's own state, as any text.</summary>
        public string Data { get; set; }

        /// <summary>What is on screen, or null.</summary>
        public View View { get; private set; }

        /// <summary>Whether a game is being played, and what is pending.</summary>
        public Status Status { get; private set; }

        /// <summary>Lets a frame's time pass, and raises the events.</summary>
        public void Update(double seconds)
        {
            if (Answer(intermezzo_advance(handle, seconds * 1000))) Exchange(new AdvanceRequest());
            Settle();
            for (IntPtr cue; (cue = intermezzo_next_cue(handle)) != IntPtr.Zero;)
            {
                Cued?.Invoke(System.Runtime.InteropServices.Marshal.PtrToStringAnsi(cue));
            }
        }

        /// <summary>Sends any request of the protocol. The reply has an Error if it was refused.</summary>
        public Reply Send(Request request)
        {
            Reply reply = Exchange(request);
            Settle();
            return reply;
        }

        /// <summary>Starts a game, or throws the reason why not. For other terms, send a <see cref="StartRequest"/>.</summary>
        public void Start(string game, string tier = null) => Accept(Send(new StartRequest { Game = game, Tier = tier }));

        /// <summary>Writes the save, the wallet and the data in one step. Call it after you change either of those.</summary>
        public void Keep()
        {
            unsaved = true;
            Check(intermezzo_keep(handle, Bytes(Json.Write(new Kept { Wallet = Wallet, Data = Data }))));
            unsaved = false;
        }

        /// <summary>Opens the save again in another language, or in the same one if that fails.</summary>
        public void SetLanguage(string language)
        {
            Close();
            try
            {
                Open(new Dictionary<string, object>(keys) { ["language"] = language });
            }
            catch (IntermezzoException)
            {
                Open(keys);
                throw;
            }
        }

        /// <summary>Keeps everything and frees the file. If keeping fails, it throws and stays open, so that you can try again.</summary>
        public void Dispose()
        {
            Close();
            GC.SuppressFinalize(this);
        }

        void Close()
        {
            if (handle == 0) return;
            Exchange(new SaveRequest());
            Keep();
            intermezzo_close(handle);
            handle = 0;
        }

        Kept Open(Dictionary<string, object> laidOver)
        {
            handle = intermezzo_new();
            try
            {
                Check(skinZip != null ? intermezzo_set_skin_zip(handle, skinZip, skinZip.Length) : intermezzo_set_skin(handle, Bytes(skinPath)));
                var reply = Json.Parse(Take(intermezzo_open(handle, settings, settings.Length, Bytes(Json.Write(laidOver)), Bytes(savePath))));
                View = null;
                Accept(Note(reply));
                keys = laidOver;
                return Json.As<Kept>(reply.GetValueOrDefault("data"));
            }
            catch
            {
                intermezzo_close(handle);
                handle = 0;
                throw;
            }
        }

        static void Accept(Reply reply)
        {
            if (reply.Error != null) throw new IntermezzoException(reply.Error.Message);
        }

        Reply Exchange(Request request) => Note(Json.Parse(Take(intermezzo_exchange(handle, Bytes(Json.Write(request))))));

        Reply Note(Dictionary<string, object> parsed)
        {
            Reply reply = Json.As<Reply>(parsed);
            if (parsed.ContainsKey("view")) View = reply.View;
            Status = reply.Status ?? Status;
            reply.Events?.ForEach(events.Enqueue);
            due = reply.Payouts?.FirstOrDefault();
            unsaved |= reply.Save != null;
            return reply;
        }

        // Keeps, pays and tells. What a handler brings about waits its turn, and so does all after one that throws.
        void Settle()
        {
            if (settling) return;
            settling = true;
            try
            {
                while (handle != 0 && (unsaved || due != null || events.Count > 0))
                {
                    if (unsaved) Keep();
                    if (due != null) Pay(due);
                    else if (events.Count > 0)
                    {
                        GameEvent next = events.Dequeue();
                        Happened?.Invoke(next);
                    }
                }
            }
            finally
            {
                settling = false;
            }
        }

        void Pay(Payout payout)
        {
            // The payout leaves the save and enters the wallet before any handler runs, so no keep has one without the other.
            Accept(Exchange(new PaidRequest { Id = payout.Id }));
            foreach (var won in payout.Reward) Wallet[won.Key] = Wallet.GetValueOrDefault(won.Key) + won.Value;
            try
            {
                Paid?.Invoke(payout);
            }
            finally
            {
                if (handle != 0) Keep();
            }
        }

        sealed class Kept
        {
            public Dictionary<string, long> Wallet;
            public string Data;
        }
    }
}
