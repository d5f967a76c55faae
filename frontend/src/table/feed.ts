/** Keeps one table's latest state, through sleep, dropped connections and reloads of the integration. */
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { BridgeInfo, GameEvent, Records, TableState } from "../contract";
import type { Link } from "./facts";
import type { Connection } from "./home-assistant";

const RETRY_MS = 2000;

interface Snapshot {
  device_id: string;
  name: string;
  link: Link;
  state: TableState | null;
  info: BridgeInfo | null;
  records: Records | null;
}

type TableMessage = Partial<Snapshot> & { age?: number; event?: GameEvent; unloaded?: true };

export interface RoomMessage {
  lights?: boolean | null;
  voice?: boolean | null;
  say?: { id: number; text: string; language: string };
  hush?: number;
}

export type Trouble = Exclude<Link, "ok"> | "connecting" | "disconnected" | "no_table";

interface Host extends ReactiveControllerHost {
  connection?: Connection;
  deviceId?: string;
  onGameEvent?(event: GameEvent): void;
  onRoomMessage?(message: RoomMessage): void;
}

export class Feed implements ReactiveController {
  table?: Snapshot;
  /** When the state's `remaining` values were true, by `performance.now()`: the device's date may be wrong. */
  since = 0;

  private problem?: Trouble = "connecting";
  private following?: { connection: Connection; deviceId?: string };
  private subscriptions = new AbortController();
  private watchdog?: number;
  private attached = false;

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  get trouble(): Trouble | undefined {
    const { link, state, info } = this.table ?? {};
    return this.problem ?? (link !== "ok" ? link : state && info ? undefined : "connecting");
  }

  /** Sends a websocket command about this table. */
  request(type: string, fields: object) {
    return this.host.connection!.sendMessagePromise({ type, device_id: this.table?.device_id, ...fields });
  }

  hostConnected() {
    this.attached = true;
    this.host.requestUpdate();
    document.addEventListener("visibilitychange", this.onVisibilityChange);
    // performance.now() stands still while some devices sleep, and the date does not.
    let offset = Date.now() - performance.now();
    this.watchdog = setInterval(() => {
      const previous = offset;
      offset = Date.now() - performance.now();
      if (this.problem === "no_table" || Math.abs(offset - previous) > 1000) this.resubscribe();
    }, RETRY_MS);
  }

  hostDisconnected() {
    this.attached = false;
    document.removeEventListener("visibilitychange", this.onVisibilityChange);
    clearInterval(this.watchdog);
    this.unfollow();
  }

  hostUpdate() {
    const { connection, deviceId } = this.host;
    if (!connection || !this.attached) return;
    if (connection === this.following?.connection && deviceId === this.following.deviceId) return;
    this.unfollow();
    this.following = { connection, deviceId };
    connection.addEventListener("ready", this.resubscribe);
    connection.addEventListener("disconnected", this.onDisconnected);
    this.resubscribe();
  }

  private unfollow() {
    this.following?.connection.removeEventListener("ready", this.resubscribe);
    this.following?.connection.removeEventListener("disconnected", this.onDisconnected);
    this.following = undefined;
    this.subscriptions.abort();
  }

  private onVisibilityChange = () => document.hidden || this.resubscribe();

  private onDisconnected = () => {
    this.subscriptions.abort("disconnected");
    this.report("disconnected");
  };

  private report(problem?: Trouble) {
    this.problem = problem;
    this.host.requestUpdate();
  }

  private resubscribe = async () => {
    if (!this.following) return;
    if (!this.following.connection.connected) return this.onDisconnected();
    this.subscriptions.abort();
    const { signal } = (this.subscriptions = new AbortController());
    try {
      await this.subscribe<TableMessage>("card", this.following.deviceId, signal, (message) => {
        if (message.device_id && this.host.onRoomMessage) this.subscribeToRoom(message.device_id, signal);
        this.receive(message);
      });
    } catch {
      if (!signal.aborted) this.report("no_table");
    }
  };

  private subscribeToRoom(deviceId: string, signal: AbortSignal) {
    // Without the room there are only fewer switches to show.
    this.subscribe<RoomMessage>("room", deviceId, signal, (message) =>
      this.host.onRoomMessage?.(message),
    ).catch(() => undefined);
  }

  private async subscribe<Message>(
    part: "card" | "room",
    deviceId: string | undefined,
    signal: AbortSignal,
    receive: (message: Message) => void,
  ) {
    // The library's own resubscribing gives up if Home Assistant is back before the integration is.
    const unsubscribe = await this.following!.connection.subscribeMessage<Message>(
      (message) => signal.aborted || receive(message),
      { type: `operation/${part}/subscribe`, device_id: deviceId },
      { resubscribe: false },
    );
    // A new connection numbers its subscriptions afresh, so an old number may be someone else's.
    const end = () => signal.reason === "disconnected" || unsubscribe().catch(() => undefined);
    if (signal.aborted) end();
    else signal.addEventListener("abort", end);
  }

  private receive({ event, unloaded, age, ...changes }: TableMessage) {
    if (event) return this.host.onGameEvent?.(event);
    if (unloaded) return this.report("no_table");
    if (age !== undefined) this.since = performance.now() - age * 1000;
    this.table = { ...this.table!, ...changes };
    this.report();
  }
}
