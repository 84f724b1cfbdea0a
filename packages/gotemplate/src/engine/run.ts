export class Run {}
