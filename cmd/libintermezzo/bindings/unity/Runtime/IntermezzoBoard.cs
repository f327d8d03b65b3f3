using System.IO;
using UnityEngine;
using UnityEngine.Events;

namespace Intermezzo
{
    /// <summary>Shows the challenges over the whole screen, and passes on the mouse and the keys. It has never been run in Unity.</summary>
    public sealed class IntermezzoBoard : MonoBehaviour
    {
        public TextAsset settings;
        [Tooltip("A skin's zip, whose name ends in .bytes")] public TextAsset skin;
        [Tooltip("Offer every game at all times")] public bool arcade = true;
        public string saveName = "intermezzo.save";
        public UnityEvent<Payout> paid = new UnityEvent<Payout>();
        public UnityEvent<string> cued = new UnityEvent<string>();

        Texture2D texture;

        /// <summary>It is null while the component is disabled.</summary>
        public Challenges Challenges { get; private set; }

        void OnEnable()
        {
            Challenges = new Challenges(new Opening
            {
                SavePath = Path.Combine(Application.persistentDataPath, saveName),
                Settings = settings ? settings.bytes : null,
                SkinZip = skin ? skin.bytes : null,
                Keys = arcade ? new OpenRequest { Arcade = true } : null,
            });
            Challenges.Paid += paid.Invoke;
            Challenges.Cued += cued.Invoke;
            texture = new Texture2D(1, 1, TextureFormat.RGBA32, false);
        }

        void OnDisable()
        {
            Destroy(texture);
            Challenges?.Dispose();
            Challenges = null;
        }

        void Update() => Challenges?.Update(Time.deltaTime);

        void OnGUI()
        {
            if (Challenges == null || !Challenges.Showing) return;
            Event current = Event.current;
            if (current.type == EventType.Repaint) Paint();
            else if (Pass(current)) current.Use();
        }

        void Paint()
        {
            if (Challenges.Draw(Screen.width, Screen.height))
            {
                if (texture.width != Screen.width || texture.height != Screen.height) texture.Reinitialize(Screen.width, Screen.height);
                texture.LoadRawTextureData(Challenges.Pixels);
                texture.Apply();
            }
            // Unity counts a texture's rows from the bottom.
            GUI.DrawTextureWithTexCoords(new Rect(0, 0, Screen.width, Screen.height), texture, new Rect(0, 1, 1, -1));
        }

        bool Pass(Event input)
        {
            int x = (int)input.mousePosition.x, y = (int)input.mousePosition.y;
            switch (input.type)
            {
                case EventType.MouseDown: return input.button == 0 && Challenges.Point(Gesture.Down, x, y);
                case EventType.MouseUp: return input.button == 0 && Challenges.Point(Gesture.Up, x, y);
                case EventType.MouseDrag: return Challenges.Point(Gesture.Move, x, y);
                case EventType.ScrollWheel: return Challenges.Point(input.delta.y < 0 ? Gesture.ScrollUp : Gesture.ScrollDown, x, y);
                case EventType.KeyDown: return input.character >= ' ' ? Challenges.Type(input.character) : Press(input.keyCode);
                default: return false;
            }
        }

        bool Press(KeyCode key)
        {
            switch (key)
            {
                case KeyCode.UpArrow: return Challenges.Press(Control.Up);
                case KeyCode.DownArrow: return Challenges.Press(Control.Down);
                case KeyCode.LeftArrow: return Challenges.Press(Control.Left);
                case KeyCode.RightArrow: return Challenges.Press(Control.Right);
                case KeyCode.Return: return Challenges.Press(Control.Confirm);
                case KeyCode.Escape: return Challenges.Press(Control.Cancel);
                case KeyCode.Tab: return Challenges.Press(Control.NextOption);
                case KeyCode.Backspace: return Challenges.Type('\b');
                default: return false;
            }
        }
    }
}
